import { printable } from "../../../text/mod.ts";
import type { RunHost } from "../host.ts";
import { type InstalledTools, TOOL_LIMITS } from "../installed_tools.ts";
import type { Workplace } from "../workplace.ts";
import { ConfinedWorkplace } from "./confined_workplace.ts";
import type { TeacherFolders } from "./mounts.ts";
import { variablesForTools } from "./variables.ts";

/** These variables name folders that a tool reads. */
const LIBRARY_VARIABLES = [
  "JAVA_HOME",
  "CLASSPATH",
  "PYTHONPATH",
  "NODE_PATH",
  "LD_LIBRARY_PATH",
  "LIBRARY_PATH",
  "CPATH",
];

/** Bubblewrap on this machine. It confines each student's work separately. */
export class Sandbox {
  private constructor(
    private readonly host: RunHost,
    private readonly tools: InstalledTools,
    private readonly teacher: TeacherFolders,
  ) {}

  /** Tries bubblewrap once. If it does not work, the result is the reason. */
  static async open(
    host: RunHost,
    tools: InstalledTools,
    privatePaths: readonly string[],
  ): Promise<Sandbox | string> {
    if (host.IS_WINDOWS) return "bubblewrap works only on Linux";
    if (!await tools.find("bwrap")) return "bubblewrap is not installed";
    const printed = await tools.try(["/usr/bin/env", "-0"]);
    const variables = variablesForTools(printed?.output ?? "");
    const foldersIn = (name: string): string[] =>
      (variables.get(name) ?? "").split(":")
        .filter((folder) => folder.startsWith("/"))
        .map((folder) => folder.replace(/(?<=.)\/+$/, ""));
    const sandbox = new Sandbox(host, tools, {
      home: foldersIn("HOME")[0] ?? "/",
      searched: foldersIn("PATH"),
      libraries: LIBRARY_VARIABLES.flatMap(foldersIn),
      variables,
      privatePaths: [".", ...privatePaths].map((path) =>
        host.absolutePath(path)
      ),
    });
    return await sandbox.#problem() ?? sandbox;
  }

  /**
   * Confines the work in `folder`, which holds `bytes`. `exchangeFolder` is an
   * empty folder for the files that come out of the sandbox.
   */
  confine(folder: string, bytes: number, exchangeFolder: string): Workplace {
    const { host, tools } = this;
    // The copies of the other students' work are beside this one.
    const privatePaths = [...this.teacher.privatePaths, `${exchangeFolder}/..`];
    const teacher = { ...this.teacher, privatePaths };
    return new ConfinedWorkplace(host, tools, teacher, {
      folder,
      bytes,
      exchangeFolder,
    });
  }

  #problem(): Promise<string | undefined> {
    const { host } = this;
    return host.inFreshFolder(async (top) => {
      const folder = `${top}/copy/work`;
      host.writeFile(`${folder}/empty`, new Uint8Array());
      const workplace = this.confine(folder, 0, top);
      const said = await workplace.build(["true"], TOOL_LIMITS).then(
        ({ code, errors }) => code === 0 ? undefined : errors,
        (error: Error) => error.message,
      ).finally(() => workplace.close());
      return said === undefined
        ? undefined
        : `bubblewrap does not work here (${
          printable(said.trim().split("\n")[0])
        })`;
    });
  }
}
