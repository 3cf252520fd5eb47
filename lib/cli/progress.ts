import { now, stderr, stdout } from "../platform/mod.ts";

const QUIET_START_MS = 300;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

/** A progress bar on standard error, drawn only on a terminal for slow work. */
export class ProgressBar {
  readonly #isEnabled: boolean;
  #nextDraw = now() + QUIET_START_MS;
  #drawnWidth = 0;

  /**
   * Set `streamsOutput` if results are printed during the work. The bar is then
   * left out where it would be mixed with them.
   */
  constructor(private readonly total: number, streamsOutput = false) {
    this.#isEnabled = stderr.isTerminal &&
      !(streamsOutput && stdout.isTerminal);
  }

  show(done: number, note = ""): void {
    if (!this.#isEnabled || now() < this.#nextDraw) return;
    this.#nextDraw = now() + REDRAW_MS;
    const share = done / this.total;
    const bar = "#".repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, "-");
    // The length of a stream is not known, so there is no percentage to show.
    const line = this.total === Infinity
      ? note
      : `[${bar}] ${Math.floor(100 * share)}% ${note}`;
    stderr.write(`\r${line.padEnd(this.#drawnWidth)}`);
    this.#drawnWidth = Math.max(this.#drawnWidth, line.length);
  }

  clear(): void {
    if (this.#drawnWidth === 0) return;
    stderr.write(`\r${" ".repeat(this.#drawnWidth)}\r`);
    this.#drawnWidth = 0;
  }
}
