import { InputError } from "../../../board/mod.ts";
import { printable } from "../../../text/mod.ts";
import type {
  AnsweringProgram,
  FolderEntry,
  RunHost,
  RunLimits,
} from "../host.ts";
import { type InstalledTools, TOOL_LIMITS } from "../installed_tools.ts";
import type { ProgramRun, RunRequest } from "../program_run.ts";
import {
  commandForRun,
  type ProgramStart,
  readWrittenMap,
  type Workplace,
} from "../workplace.ts";
import { mountsFor, type TeacherFolders } from "./mounts.ts";
import {
  buildScript,
  END_MARK,
  endingOf,
  INSIDE,
  LIST_MARK,
  runScript,
  setUpScript,
} from "./scripts.ts";
import { wineSetUp } from "./wine.ts";

/** The most that a program can write to each of its folders. */
const WRITE_BYTES = 128 * 1024 * 1024;
const SET_UP_LIMITS = { ...TOOL_LIMITS, silentMs: 120_000, totalMs: 120_000 };

/** Where one student's work is, outside the sandbox. */
export interface WorkLocation {
  readonly folder: string;
  /** The size of the work. */
  readonly bytes: number;
  readonly exchangeFolder: string;
}

/**
 * Builds and runs a program in bubblewrap. The sandbox has its own copy of the
 * work, in memory and at the same path.
 *
 * Starting a sandbox takes longer than a run of a C program. So one shell stays
 * in the sandbox and starts every run. We start a new sandbox only after a run
 * that passed a limit, or that left a file or a process behind.
 */
export class ConfinedWorkplace implements Workplace {
  #shell?: AnsweringProgram;
  /** The full paths of the files and folders after a build that worked. */
  #built?: readonly string[];
  /** Whether a tool keeps processes of its own between the runs. */
  #hasServer = false;

  constructor(
    private readonly host: RunHost,
    private readonly tools: InstalledTools,
    private readonly teacher: TeacherFolders,
    private readonly location: WorkLocation,
  ) {}

  async build(
    command: readonly string[],
    limits: RunLimits,
  ): Promise<ProgramRun> {
    await this.#start(command, "build");
    const run = await this.#ask(
      buildScript(command, this.location.folder),
      limits,
    );
    await this.close();
    if (run.code !== 0 || run.limit) return run;
    this.#built = run.output.split(LIST_MARK).at(-1)!.split("\n");
    return run;
  }

  describe(path: string): FolderEntry | undefined {
    const tidy = path.replace(/\/+$/, "");
    if (!this.#built?.includes(tidy)) return this.host.describe(path);
    const isFolder = this.#built.some((other) => other.startsWith(`${tidy}/`));
    return {
      name: tidy.replace(/^.*\//, ""),
      isFolder,
      isExecutable: !isFolder,
    };
  }

  async run(start: ProgramStart, request: RunRequest): Promise<ProgramRun> {
    const { host, tools } = this;
    if (!this.#shell) {
      await this.#start(
        [...start.command, ...Object.values(start.env ?? {})],
        "map",
      );
    }
    const writesMap = request.map === undefined;
    const script = runScript(
      { ...start, ...await commandForRun(tools, start, request) },
      request,
      this.#hasServer,
    );
    const run = await this.#ask(script, request, writesMap);
    if (!writesMap) return run;
    await this.close();
    const path = this.#exchangeFile("map");
    const hasMap = host.lookAt(path)!.size > 0;
    return hasMap ? { ...run, map: await readWrittenMap(host, path, 1) } : run;
  }

  async close(): Promise<void> {
    await this.#shell?.end();
    this.#shell = undefined;
  }

  #exchangeFile(name: "build" | "map"): string {
    return `${this.location.exchangeFolder}/${name}`;
  }

  /** `result` is the only file outside that this sandbox can write. */
  async #start(
    words: readonly string[],
    result: "build" | "map",
  ): Promise<void> {
    const { host, teacher, location: { folder } } = this;
    const built = this.#built ? this.#exchangeFile("build") : undefined;
    const maxBytes = WRITE_BYTES +
      (built ? host.lookAt(built)!.size : this.location.bytes);
    const scratch = new Map([
      ["/tmp", WRITE_BYTES],
      ...teacher.home === "/" ? [] : [[teacher.home, WRITE_BYTES] as const],
      // A map with a Windows path may be in the folder above the work.
      [folder.replace(/\/[^/]*$/, ""), maxBytes],
    ]);
    const wine = await wineSetUp(host, this.tools, words[0]);
    this.#hasServer = wine !== undefined;
    // The names of a student's files must not decide what the sandbox shows.
    const named = words.map((word) => word.split(folder)[0]);
    host.writeFile(this.#exchangeFile(result), new Uint8Array());
    this.#shell = new host.LimitedProgram([
      // Bubblewrap's own variables can be read inside, so they are cleared too.
      ...["/usr/bin/env", "-i"],
      ...[...teacher.variables].map(([name, value]) => `${name}=${value}`),
      "bwrap",
      ...[
        "--unshare-all",
        "--die-with-parent",
        "--new-session",
        "--cap-drop",
        "ALL",
      ],
      ...["--proc", "/proc", "--dev", "/dev"],
      ...["--size", `${WRITE_BYTES}`, "--tmpfs", "/dev/shm"],
      ...mountsFor(host, teacher, named, scratch),
      ...wine?.mounts ?? [],
      ...["--size", "65536", "--tmpfs", INSIDE.notes],
      ...["--ro-bind", built ?? folder, INSIDE.work],
      ...["--bind", this.#exchangeFile(result), INSIDE.result],
      ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"],
      "/bin/sh",
    ], { leadsGroup: true });
    const ready = await this.#ask(
      setUpScript(folder, maxBytes, words[0], wine?.script),
      SET_UP_LIMITS,
    );
    if (ready.code === 0 && !ready.limit) return;
    await this.close();
    if (ready.code !== 127) {
      throw new InputError(
        `the sandbox did not start: ${printable(ready.errors.trim())}`,
      );
    }
    throw new host.CannotStart(
      `cannot start "${printable(words[0])}": no such program`,
    );
  }

  async #ask(
    script: string,
    limits: RunLimits,
    endsGently = false,
  ): Promise<ProgramRun> {
    const answer = await this.#shell!.ask(script, limits, {
      endMark: END_MARK,
      endsGently,
    });
    const { isClean, ...ending } = endingOf(answer.errors);
    if (answer.limit || !isClean) await this.close();
    return { ...answer, ...ending };
  }
}
