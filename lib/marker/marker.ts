import { InputError } from "../board/mod.ts";
import { quote } from "../text/mod.ts";
import { type Assessment, untried } from "./assessment.ts";
import {
  build,
  BuildFailure,
  type BuildRecipe,
  chooseVersion,
  type CopyHost,
  findPrograms,
  javaProgramOf,
  kindsOf,
  needsSources,
  type ProgramSources,
  readSubmission,
  type Submission,
  type SubmittedWork,
  withoutMapFolders,
} from "./build/mod.ts";
import type { ProgramKind } from "./checks.ts";
import { markGame } from "./judge/game/mark_game.ts";
import { markGenerator } from "./judge/generator/mark_generator.ts";
import { gradeOf, type Rubric, type StudentGrade } from "./rubric.ts";
import {
  type FolderEntry,
  InstalledTools,
  obstacleOf,
  PlainWorkplace,
  type ProgramStart,
  type Runner,
  runnerForCommand,
  Sandbox,
  StudentProgram,
  withFullPaths,
  type Workplace,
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

/** An assessment, with what is needed to compare it with another. */
interface ScoredAssessment {
  readonly assessment: Assessment;
  readonly score: number;
  readonly passedChecks: number;
  readonly isFaultless: boolean;
  readonly isCertain: boolean;
}

/** A folder with more versions of one program than this needs a person. */
const MAX_VERSIONS = 5;

const COMPILER_LINES = 12;
/** After an error, GCC names each flag of ours that it is too old to know. */
const OUR_FLAGS_NOTE = /^(.*At top level:\n)?cc1\w*: note: unrecognized.*/gm;

/**
 * Takes one student's work through every stage: copy, build, run, judge and
 * score.
 */
export class Marker {
  readonly #tools: InstalledTools;
  #sandbox?: Promise<Sandbox | string>;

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
      await this.#assess(
        runnerForCommand(this.host, this.#tools, command),
        this.options.kind,
      ),
      this.options.rubric,
    );
  }

  /**
   * What the programs in the file or folder `entry`, which is at `path`, look
   * like. It is empty if that is not clear.
   */
  async kindsAt(path: string, entry: FolderEntry): Promise<ProgramKind[]> {
    const download = path.slice(0, path.lastIndexOf(entry.name)) || ".";
    const submission = {
      name: entry.name,
      parts: [{ entry, original: entry.name }],
    };
    try {
      const { files } = await readSubmission(this.host, download, submission);
      return kindsOf(files);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  /** A sentence that says why there is no sandbox, if one was wanted. */
  async sandboxProblem(): Promise<string | undefined> {
    const found = await this.#openSandbox();
    return typeof found === "string"
      ? `There is no sandbox, because ${found}. The students' programs can read and change your files.`
      : undefined;
  }

  #openSandbox(): Promise<Sandbox | string> | undefined {
    const { isConfined = true, privatePaths = [] } = this.options;
    if (isConfined) {
      this.#sandbox ??= Sandbox.open(this.host, this.#tools, privatePaths);
    }
    return this.#sandbox;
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
    let assessment: Assessment, work: SubmittedWork | undefined;
    try {
      work = await readSubmission(this.host, download, submission);
      assessment = await this.#assessVersions(work, kind);
    } catch (error) {
      // A build tool that cannot start affects every student, so it stops the
      // whole run.
      const isShared = error instanceof this.host.CannotStart;
      if (isShared || !(error instanceof InputError)) throw error;
      assessment = untried(kind, error.message);
    }
    return gradeOf(
      submission,
      { ...assessment, tooLargeFiles: work?.tooLarge },
      this.options.rubric,
    );
  }

  /** Marks every file that could be the program, and chooses among them. */
  async #assessVersions(
    work: SubmittedWork,
    kind: ProgramKind,
  ): Promise<Assessment> {
    if (!needsSources(this.options)) {
      return (await this.#markCopy(work, kind)).assessment;
    }
    const programs = findPrograms(work.files, kind);
    const paths = programs.map(({ main }) => main.path);
    if (programs.length > MAX_VERSIONS) {
      throw new InputError(
        `${paths.length} different files could be the ${kind}, and the marker tries at most ${MAX_VERSIONS}`,
      );
    }
    const versions = [];
    for (const program of programs) {
      versions.push({
        ...await this.#markCopy(work, kind, program),
        program,
        path: program.main.path,
      });
    }
    const { chosen, doubt } = chooseVersion(versions);
    // A game that is marked as a generator still runs, but that earns nothing.
    const looksLike = chosen.program.kind ?? kind;
    if (looksLike !== kind && !(chosen.isCertain && chosen.passedChecks > 1)) {
      throw new InputError(
        `it holds no ${kind}: ${quote(chosen.path)} looks like a ${looksLike}`,
      );
    }
    return {
      ...chosen.assessment,
      doubt: chosen.assessment.doubt ?? doubt,
      markedFile: chosen.path,
      javaProgram: javaProgramOf(chosen.program),
      hasMapFolder: work.files.some(({ path, text }) =>
        chosen.program.paths.includes(path) && withoutMapFolders(text) !== text
      ),
      otherFiles: paths.filter((path) => path !== chosen.path),
    };
  }

  /** Builds a copy of one program, in a sandbox if there is one, and marks it. */
  async #markCopy(
    work: SubmittedWork,
    kind: ProgramKind,
    program?: ProgramSources,
  ): Promise<ScoredAssessment> {
    const { host, options: given } = this, { files } = work;
    const sandbox = await this.#openSandbox();
    return host.inFreshFolder(async (top) => {
      const folder = `${host.realPath(top)}/copy/work`;
      const workplace = sandbox instanceof Sandbox
        ? sandbox.confine(
          folder,
          files.reduce((sum, { size }) => sum + size, 0),
          top,
        )
        : new PlainWorkplace(host, this.#tools, folder);
      let isBuilt = false;
      try {
        const starts = await build(host, this.#tools, workplace, {
          files,
          program,
          given,
          folder,
        });
        isBuilt = true;
        let best: ScoredAssessment | undefined;
        for (const start of starts) {
          if (best?.isFaultless) break;
          const next = this.#scored(
            await this.#assess(
              runnerIn(workplace, start, folder),
              kind,
            ),
          );
          if (!best || next.score > best.score) best = next;
        }
        return best!;
      } catch (error) {
        if (error instanceof BuildFailure) {
          return this.#scored(unbuilt(kind, error));
        }
        const isShared = !isBuilt && error instanceof host.CannotStart;
        if (isShared || !(error instanceof InputError)) throw error;
        return this.#scored(
          untried(kind, error.message.replaceAll(`${folder}/`, "")),
        );
      } finally {
        await workplace.close();
      }
    });
  }

  #scored(assessment: Assessment): ScoredAssessment {
    const { score, doubt } = gradeOf(
      { name: "" },
      assessment,
      this.options.rubric,
    );
    const passedChecks =
      assessment.checks.filter(({ passed }) => passed).length;
    const isFaultless = !doubt && passedChecks === assessment.checks.length;
    return { assessment, score, passedChecks, isFaultless, isCertain: !doubt };
  }

  #assess(runner: Runner, kind: ProgramKind): Promise<Assessment> {
    const program = new StudentProgram(runner, this.options.timeoutMs);
    return kind === "game" ? markGame(program) : markGenerator(program);
  }
}

const withoutExtension = (name: string): string =>
  name.replace(/(?<=.)\.\w+$/, "");

/** Runs a submitted program, and gives up if this machine cannot run it. */
function runnerIn(
  workplace: Workplace,
  start: ProgramStart,
  folder: string,
): Runner {
  return async (request) => {
    const run = await workplace.run(start, request);
    const obstacle = run.map === undefined && obstacleOf(run);
    if (obstacle) throw new InputError(obstacle);
    // The path of our copy means nothing to a student, and is new in each run.
    return { ...run, errors: run.errors.replaceAll(`${folder}/`, "") };
  };
}

function unbuilt(kind: ProgramKind, { message }: BuildFailure): Assessment {
  const printed = message.replace(OUR_FLAGS_NOTE, "").trim().split(
    "\n",
    COMPILER_LINES,
  )
    .map((line) => line.slice(0, 200)).join("\n");
  return untried(kind, "it does not build", {
    id: "runs",
    passed: false,
    detail: "The program does not build.",
    cause:
      "the code has an error, or it needs a header that this computer does not have",
    evidence: { input: "", printed, isFromCompiler: true },
  });
}
