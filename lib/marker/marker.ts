import { InputError } from "../board/mod.ts";
import { type Assessment, untried } from "./assessment.ts";
import {
  build,
  BuildFailure,
  type BuildRecipe,
  chooseVersion,
  type CopyHost,
  findPrograms,
  kindsOf,
  type ProgramSources,
  readSubmission,
  type Submission,
  type SubmittedWork,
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
  /** Whether to use a sandbox where one works. This is the default. */
  readonly isConfined?: boolean;
  /** The teacher's files and folders, which the sandbox must never show. */
  readonly privatePaths?: readonly string[];
}

/** A folder with more versions of one program than this needs a person. */
const MAX_VERSIONS = 5;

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
    return gradeOf(
      { name },
      await this.#assess(command, this.options.kind),
      this.options.rubric,
    );
  }

  /**
   * Marks the file or folder `entry`, which is at `path`, as one student's
   * work.
   */
  markPath(
    path: string,
    entry: FolderEntry,
    kind?: ProgramKind,
  ): Promise<StudentGrade> {
    return this.markSubmission(...asSubmission(path, entry), kind);
  }

  /** Like `kindsIn`, for the file or folder `entry`, which is at `path`. */
  kindsAt(path: string, entry: FolderEntry): Promise<ProgramKind[]> {
    return this.kindsIn(...asSubmission(path, entry));
  }

  /** What a student's programs look like. It is empty if that is not clear. */
  async kindsIn(
    download: string,
    submission: Submission,
  ): Promise<ProgramKind[]> {
    try {
      const { files } = await readSubmission(this.host, download, submission);
      return kindsOf(files);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  /** Why programs run without a sandbox, if one was wanted. */
  sandboxProblem(): Promise<string | undefined> {
    return Promise.resolve(undefined);
  }

  /**
   * Builds and marks a copy of the work. A problem with it never stops the
   * class.
   */
  async markSubmission(
    download: string,
    submission: Submission,
    kind: ProgramKind = this.options.kind,
  ): Promise<StudentGrade> {
    let assessment: Assessment;
    try {
      const work = await readSubmission(this.host, download, submission);
      assessment = await this.#assessVersions(work, kind);
    } catch (error) {
      // A build tool that cannot start affects every student, so it stops the
      // whole run.
      const isShared = error instanceof this.host.CannotStart;
      if (isShared || !(error instanceof InputError)) throw error;
      assessment = untried(kind, error.message);
    }
    return gradeOf(submission, assessment, this.options.rubric);
  }

  /** Marks every file that could be the program, and chooses among them. */
  async #assessVersions(
    work: SubmittedWork,
    kind: ProgramKind,
  ): Promise<Assessment> {
    const { build, run, rubric } = this.options;
    const given = [...build ?? [], ...run ?? []];
    if (given.length > 0 && !given.some((word) => /\{sources?\}/.test(word))) {
      return this.#assessCopy(work, kind);
    }
    const programs = findPrograms(work.files, kind);
    const paths = programs.map(({ main }) => main.path);
    if (programs.length > MAX_VERSIONS) {
      throw new InputError(
        `${paths.length} files could each be the ${kind}: keep only one`,
      );
    }
    const versions = [];
    for (const program of programs) {
      const assessment = await this.#assessCopy(work, kind, program);
      const { score, doubt } = gradeOf({ name: "" }, assessment, rubric);
      versions.push({
        assessment,
        path: program.main.path,
        score,
        isCertain: !doubt,
        isFaultless: !doubt && assessment.checks.every(({ passed }) => passed),
      });
    }
    const { chosen, doubt } = chooseVersion(versions);
    return {
      ...chosen.assessment,
      doubt: chosen.assessment.doubt ?? doubt,
      markedFile: chosen.path,
      otherFiles: paths.filter((path) => path !== chosen.path),
    };
  }

  #assessCopy(
    work: SubmittedWork,
    kind: ProgramKind,
    program?: ProgramSources,
  ): Promise<Assessment> {
    const { host, options } = this;
    return host.inFreshFolder(async (folder) => {
      let isBuilt = false;
      try {
        for (const { origin, path } of work.files) {
          host.copyFile(origin, `${folder}/${path}`);
        }
        const command = await build(
          host,
          this.#tools,
          folder,
          () => program!,
          options,
        );
        isBuilt = true;
        return await this.#assess(command, kind);
      } catch (error) {
        if (error instanceof BuildFailure) return unbuilt(kind, error);
        const isShared = !isBuilt && error instanceof host.CannotStart;
        if (isShared || !(error instanceof InputError)) throw error;
        return untried(kind, error.message.replaceAll(`${folder}/`, ""));
      }
    });
  }

  #assess(command: readonly string[], kind: ProgramKind): Promise<Assessment> {
    const { timeoutMs } = this.options;
    const runner = runnerFor(this.host, this.#tools, command);
    const program = new StudentProgram(runner, timeoutMs);
    return kind === "game" ? markGame(program) : markGenerator(program);
  }
}

const withoutExtension = (name: string): string =>
  name.replace(/(?<=.)\.\w+$/, "");

/** A file or a folder, as the only submission in the folder that holds it. */
function asSubmission(path: string, entry: FolderEntry): [string, Submission] {
  return [path.slice(0, path.lastIndexOf(entry.name)) || ".", {
    name: withoutExtension(entry.name),
    parts: [{ entry, original: entry.name }],
  }];
}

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
