import { encodeText } from "../../text/mod.ts";
import type { FolderEntry, RunHost, RunLimits } from "./host.ts";
import type { InstalledTools } from "./installed_tools.ts";
import type { ProgramRun, Runner, RunRequest } from "./program_run.ts";
import {
  commandForRun,
  MAP_NAME,
  type ProgramStart,
  readWrittenMap,
  type Workplace,
} from "./workplace.ts";

/** Builds and runs a program with no sandbox. */
export class PlainWorkplace implements Workplace {
  #hasStarted = false;

  constructor(
    private readonly host: RunHost,
    private readonly tools: InstalledTools,
    private readonly folder: string,
  ) {}

  build(command: readonly string[], limits: RunLimits): Promise<ProgramRun> {
    return this.host.runToEnd(command, "", limits, { cwd: this.folder });
  }

  describe(path: string): FolderEntry | undefined {
    return this.host.describe(path);
  }

  async run(start: ProgramStart, request: RunRequest): Promise<ProgramRun> {
    const { host, tools } = this, { cwd, mapPaths } = start;
    const names = (): string[] =>
      host.describe(cwd) ? host.listFolder(cwd).map(({ name }) => name) : [];
    for (const path of mapPaths) host.removeTree(path);
    const before = new Set(names());
    const given = request.map ?? request.oldMap;
    const bytes = given === undefined ? undefined : encodeText(given);
    if (bytes) { for (const path of mapPaths) host.writeFile(path, bytes); }
    const { command, env } = await commandForRun(tools, start, request);
    // To make a process group, Deno forks its whole heap, which takes longer
    // than a C program runs, so `setsid` makes the group instead. The first run
    // is started directly, because only then do we learn why a program cannot
    // start.
    const leadsGroup = this.#hasStarted && !host.IS_WINDOWS &&
      Boolean(await tools.find("setsid"));
    const finished = await host.runToEnd(
      leadsGroup ? ["setsid", ...command] : command,
      request.input,
      request,
      { cwd, leadsGroup, env },
    );
    this.#hasStarted = true;
    const written = request.map === undefined
      ? mapPaths.find((path) => {
        const found = host.lookAt(path);
        return found?.isFile && found.size !== bytes?.length;
      })
      : undefined;
    const map = written && await readWrittenMap(host, written);
    for (const name of names()) {
      if (!before.has(name)) host.removeTree(`${cwd}/${name}`);
    }
    return { ...finished, map };
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}

/** Runs the user's own command, each time in a new and empty folder. */
export function runnerForCommand(
  host: RunHost,
  tools: InstalledTools,
  command: readonly string[],
): Runner {
  const workplace = new PlainWorkplace(host, tools, host.absolutePath("."));
  return (request) =>
    host.inFreshFolder((cwd) =>
      workplace.run({ command, cwd, mapPaths: [`${cwd}/${MAP_NAME}`] }, request)
    );
}
