import { breakdownOf, type ProgramRun, type Runner } from "./program_run.ts";

/**
 * This is enough for an animated cascade, which prints a whole board for each
 * cell.
 */
const LEAST_BYTES = 512 * 1024;
/** The total time of a run is one time limit for this many lines of input. */
const LINES_PER_LIMIT = 4;
const LEAST_LIMITS = 3;
const BYTES_PER_INPUT_LINE = 8 * 1024;
const LEAST_HURRIED_MS = 120;
/**
 * A run that takes this many times as long as the slowest one so far is taken
 * to hang.
 */
const HURRIED_FACTOR = 4;
/**
 * For a program that is always slow, the time limit grows by up to this factor.
 */
const MAX_STRETCH = 3;

/**
 * A program under test. Its first hang takes the whole time limit; later ones
 * are cut short, or a program that always hangs would hold up the class.
 */
export class StudentProgram {
  #isUnbuffered = false;
  #hasHung = false;
  #slowestMs = 0;
  readonly #runs = new Map<string, { run: ProgramRun; silentMs: number }>();

  constructor(
    private readonly runner: Runner,
    private readonly timeoutMs: number,
  ) {}

  /**
   * Set `isPatient` when a mark depends on the run, to allow the whole time
   * limit.
   */
  async run(
    input: string,
    map?: string,
    isPatient = false,
  ): Promise<ProgramRun> {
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
    // While output may be held in a buffer, silence does not prove a hang. So
    // the first wait is short, and the run is then repeated without the buffer.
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

  /** Runs a generator in a folder that has a `map.txt` already. */
  runOver(input: string, oldMap: string): Promise<ProgramRun> {
    return this.#start(input, undefined, this.timeoutMs, oldMap);
  }

  #start(
    input: string,
    map: string | undefined,
    silentMs: number,
    oldMap?: string,
  ): Promise<ProgramRun> {
    const lines = input.split("\n").length;
    return this.runner({
      map,
      oldMap,
      input,
      silentMs,
      totalMs: silentMs * Math.max(LEAST_LIMITS, lines / LINES_PER_LIMIT),
      bytes: LEAST_BYTES + BYTES_PER_INPUT_LINE * lines,
      isUnbuffered: this.#isUnbuffered,
    });
  }
}
