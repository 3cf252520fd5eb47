/** One start of a student's program, in a fresh folder. */
export interface Trial {
  /** The `map.txt` to put there. */
  readonly map?: string;
  readonly input: string;
  /** How long it may print nothing. */
  readonly silentMs: number;
  readonly totalMs: number;
  readonly bytes: number;
  /** Get at the output that C holds back on a pipe, and loses in a crash. */
  readonly isUnbuffered: boolean;
}

/** What came of a trial. */
export interface Run {
  readonly output: string;
  readonly errors: string;
  /** The limit at which it was ended. */
  readonly limit?: "time" | "output";
  readonly code: number;
  readonly signal?: string;
  /** The time to its last output, or to its own end. */
  readonly activeMs: number;
  /** The `map.txt` that it left, where it was given none. */
  readonly map?: string;
}

export type Runner = (trial: Trial) => Promise<Run>;

/** A way of ending that no correct program has. */
export interface Breakdown {
  /** Completes "the program ...". */
  readonly what: string;
  readonly cause: string;
}

/** What a runtime says of an uncaught error. A bare exit code says nothing. */
const UNCAUGHT =
  /Traceback|Exception|\w*Error\b|error: Uncaught|panic|Unhandled|Aborted|Sanitizer/;
/** Windows exits with the exception's status, which has its top bits set. */
const isWindowsFault = (code: number): boolean => code >>> 16 === 0xc000;

export function breakdownOf(run: Run): Breakdown | undefined {
  if (run.limit === "time") {
    return {
      what: "hangs",
      cause: "a loop never ends, or it sleeps for longer than the time limit",
    };
  }
  if (run.limit === "output") {
    return {
      what: "prints for ever",
      cause: "a loop prints without reading new input",
    };
  }
  // Wine and a shell outlive the crash, and only tell of it.
  const told = run.code === 0
    ? undefined
    : /page fault|Segmentation fault/.exec(run.errors)?.[0];
  if (run.signal || told || isWindowsFault(run.code)) {
    const name = run.signal ?? told ?? `0x${(run.code >>> 0).toString(16)}`;
    return {
      what: `crashes (${name})`,
      cause: "an index outside an array, a bad pointer or endless recursion",
    };
  }
  return run.code !== 0 && UNCAUGHT.test(run.errors)
    ? { what: "stops with an error", cause: "see the error that it printed" }
    : undefined;
}

/** Whether a run ended as one does that cannot parse its input, or has none left. */
export function isInputTrouble({ limit, errors }: Run): boolean {
  return limit === "output" ||
    /ValueError|EOFError|NumberFormat|InputMismatch|NoSuchElement/.test(errors);
}

/** Room for a cascade that is animated, a whole board for each cell. */
const LEAST_BYTES = 512 * 1024;
/** A program that keeps printing gets a time limit for so many lines of input. */
const LINES_PER_LIMIT = 4;
const LEAST_LIMITS = 3;
const BYTES_PER_INPUT_LINE = 8 * 1024;
const LEAST_HURRIED_MS = 250;
/** A run that takes this many times the slowest so far is not just slow. */
const HURRIED_FACTOR = 4;
/** A program that is always slow, or a busy machine, stretches the limit so far. */
const MAX_STRETCH = 3;

/**
 * A program under test. Its first hang takes the whole time limit; later ones
 * are cut short, or a program that always hangs would hold up the class.
 */
export class Program {
  #isUnbuffered = false;
  #hasHung = false;
  #slowestMs = 0;
  readonly #runs = new Map<string, { run: Run; silentMs: number }>();

  constructor(
    private readonly runner: Runner,
    private readonly timeoutMs: number,
  ) {}

  /** `isPatient`: allow the whole time limit, as a mark may rest on it. */
  async run(input: string, map?: string, isPatient = false): Promise<Run> {
    const usualMs = HURRIED_FACTOR * this.#slowestMs;
    const fullMs = Math.min(
      Math.max(usualMs, this.timeoutMs),
      MAX_STRETCH * this.timeoutMs,
    );
    // Until something has been timed, a slow start looks like a hang.
    const hurriedMs = usualMs === 0 && !this.#hasHung
      ? fullMs
      : Math.min(Math.max(usualMs, LEAST_HURRIED_MS), fullMs);
    const silentMs = isPatient || !this.#hasHung ? fullMs : hurriedMs;
    const key = `${map}${input}`;
    const known = this.#runs.get(key);
    if (known && (known.run.limit !== "time" || known.silentMs >= silentMs)) {
      return known.run;
    }
    // Silence proves nothing while output may be held back, so it gets no wait.
    const firstMs = this.#isUnbuffered
      ? silentMs
      : Math.min(2 * hurriedMs, silentMs);
    let run = await this.#start(input, map, firstMs);
    if (!this.#isUnbuffered && run.limit !== "output" && breakdownOf(run)) {
      this.#isUnbuffered = true;
      run = await this.#start(input, map, silentMs);
    }
    this.#hasHung ||= run.limit === "time";
    if (!run.limit) this.#slowestMs = Math.max(this.#slowestMs, run.activeMs);
    this.#runs.set(key, { run, silentMs });
    return run;
  }

  #start(
    input: string,
    map: string | undefined,
    silentMs: number,
  ): Promise<Run> {
    const lines = input.split("\n").length;
    return this.runner({
      map,
      input,
      silentMs,
      totalMs: silentMs * Math.max(LEAST_LIMITS, lines / LINES_PER_LIMIT),
      bytes: LEAST_BYTES + BYTES_PER_INPUT_LINE * lines,
      isUnbuffered: this.#isUnbuffered,
    });
  }
}
