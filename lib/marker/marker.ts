import { InputError } from "../board/mod.ts";
import { type Assessment, untried } from "./assessment.ts";
import {
  build,
  BuildFailure,
  type BuildRecipe,
  type CopyHost,
  copySubmission,
  findSources,
  type ProgramSources,
  type Submission,
} from "./build/mod.ts";
import type { ProgramKind } from "./checks.ts";
import { markGame } from "./judge/game/mark_game.ts";
import { markGenerator } from "./judge/generator/mark_generator.ts";
import { gradeOf, type Rubric, type StudentGrade } from "./rubric.ts";
import {
  type FolderEntry,
  InstalledTools,
  runnerFor,
  StudentProgram,
  withFullPaths,
} from "./run/mod.ts";

/** The choices that are the same for every student. */
export interface MarkingOptions extends BuildRecipe {
  readonly kind: ProgramKind;
  readonly timeoutMs: number;
  readonly rubric: Rubric;
}

const COMPILER_LINES = 12;

/**
 * Takes one student's work through every stage: copy, build, run, judge and
 * score.
 */
export class Marker {
  readonly #tools: InstalledTools;

  constructor(
    private readonly host: CopyHost,
    private readonly options: MarkingOptions,
  ) {
    this.#tools = new InstalledTools(host);
  }

  /**
   * Marks a command that the user typed. Its paths start from the current
   * folder.
   */
  async markCommand(words: readonly string[]): Promise<StudentGrade> {
    const command = withFullPaths(this.host, words);
    // In "python3 game.py" the last file is the program.
    const file = command.map((word) => this.host.describe(word))
      .findLast((found) => found?.isFolder === false);
    const name = withoutExtension(file?.name ?? command[0]);
    return gradeOf({ name }, await this.#assess(command), this.options.rubric);
  }

  /**
   * Marks the file or folder `entry`, which is at `path`, as one student's
   * work.
   */
  markPath(path: string, entry: FolderEntry): Promise<StudentGrade> {
    const parent = path.slice(0, path.lastIndexOf(entry.name)) || ".";
    return this.markSubmission(parent, {
      name: withoutExtension(entry.name),
      parts: [{ entry, original: entry.name }],
    });
  }

  /**
   * Builds and marks a copy of the work. A problem with it never stops the
   * class.
   */
  async markSubmission(
    download: string,
    submission: Submission,
  ): Promise<StudentGrade> {
    const assessment = await this.host.inFreshFolder((folder) =>
      this.#assessCopy(download, submission, folder)
    );
    return gradeOf(submission, assessment, this.options.rubric);
  }

  async #assessCopy(
    download: string,
    submission: Submission,
    folder: string,
  ): Promise<Assessment> {
    const { host, options } = this;
    let isBuilding = false;
    try {
      const files = await copySubmission(host, download, submission, folder);
      const sources = (): ProgramSources => findSources(files, options.kind);
      isBuilding = true;
      const command = await build(host, this.#tools, folder, sources, options);
      isBuilding = false;
      return await this.#assess(command);
    } catch (error) {
      if (error instanceof BuildFailure) return unbuilt(options.kind, error);
      // A missing compiler affects every student, so it stops the whole run.
      const isShared = isBuilding && error instanceof host.CannotStart;
      if (isShared || !(error instanceof InputError)) throw error;
      return untried(options.kind, error.message.replaceAll(`${folder}/`, ""));
    }
  }

  #assess(command: readonly string[]): Promise<Assessment> {
    const { kind, timeoutMs } = this.options;
    const runner = runnerFor(this.host, this.#tools, command);
    const program = new StudentProgram(runner, timeoutMs);
    return kind === "game" ? markGame(program) : markGenerator(program);
  }
}

const withoutExtension = (name: string): string =>
  name.replace(/(?<=.)\.\w+$/, "");

function unbuilt(kind: ProgramKind, { message }: BuildFailure): Assessment {
  const printed = message.trim().split("\n", COMPILER_LINES)
    .map((line) => line.slice(0, 200)).join("\n");
  return untried(kind, "it does not build", {
    id: "runs",
    passed: false,
    detail: "The program does not build.",
    cause: "an error in the source, or a header that only another system has",
    evidence: { input: "", printed },
  });
}
