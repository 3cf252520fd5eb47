import type { Size } from "../../board/mod.ts";
import {
  type Frame,
  GLYPH_QUESTION,
  InputDecoder,
  type Job,
  nextTick,
  render,
  type ScreenEvent,
  type TerminalInput,
} from "../../ui/screen/mod.ts";
import { every, now, onSignal } from "../process.ts";
import { stdin } from "../stdio.ts";
import { canStartWorkers } from "../workers.ts";
import type { EffectRunner } from "./effect_runner.ts";
import { JobWorker } from "./job_worker.ts";

/** Where no signal tells of a resize, the window's size is checked this often. */
const RESIZE_POLL_MS = 500;
/** If nothing follows an Escape byte for this long, it was the Escape key. */
const ESCAPE_MS = 40;
/**
 * If the input ends twice within this time, it has really ended: nobody presses
 * keys so fast.
 */
const KEY_REPEAT_MS = 5;
/** A terminal that answers questions at all has done so within this time. */
const ANSWER_MS = 300;
const CTRL_Z = Uint8Array.of(26);

/** The window that a loop draws in. */
export interface Surface {
  size(): Size;
  write(text: string): void;
  draw(before: Frame | undefined, after: Frame): void;
}

/** Feeds keys, clicks, ticks and resizes to an app, and draws what it renders. */
export class EventLoop {
  #shown?: Frame;
  #window: Size;
  #tick?: ReturnType<typeof setTimeout>;
  #escape?: ReturnType<typeof setTimeout>;
  #stopPolling?: () => void;
  #isStopped = false;
  /** Until this time, the answer to `GLYPH_QUESTION` may still be on its way. */
  #answerDue = -Infinity;
  readonly #worker = new JobWorker();
  readonly #ended = Promise.withResolvers<void>();

  constructor(
    private readonly app: EffectRunner,
    private readonly surface: Surface,
  ) {
    this.#window = surface.size();
    if (!canStartWorkers()) return;
    app.background = {
      start: (job) => void this.#runJob(job).catch(this.#ended.reject),
      cancel: () => this.#worker.cancel(),
    };
  }

  run(): Promise<void> {
    const followResize = (): void => this.#followResize();
    if (!onSignal("SIGWINCH", followResize) || Deno.build.os === "windows") {
      this.#stopPolling = every(RESIZE_POLL_MS, followResize);
    }
    if (!this.app.state.host.ascii) {
      // The first frame does not wait for the answer, and erases the question.
      this.surface.write(GLYPH_QUESTION);
      this.#answerDue = now() + ANSWER_MS;
    }
    this.#handle([]);
    return Promise.race([this.#readInput(), this.#ended.promise]);
  }

  stop(): void {
    // One last event brings the game's clock up to date, so that the save is
    // right.
    this.#handle([{ kind: "key", key: "interrupt", now: now() }]);
    this.#isStopped = true;
    clearTimeout(this.#tick);
    clearTimeout(this.#escape);
    this.#stopPolling?.();
    this.#worker.cancel();
  }

  /**
   * Pauses the app, runs `whileAway` to stop the process, and then draws
   * everything again.
   */
  suspend(whileAway: () => void): void {
    if (this.#isStopped) return;
    this.#handle([{ kind: "suspend", now: now() }]);
    try {
      whileAway();
    } catch (error) {
      return this.#ended.reject(error);
    }
    this.#followResize();
  }

  async #readInput(): Promise<void> {
    const decoder = new InputDecoder();
    for (
      let endedAt = -Infinity;
      !this.app.state.hasQuit || this.#answerWait > 0;
    ) {
      const bytes = await stdin.readBytes();
      if (bytes === null) {
        // The Windows console reports Ctrl+Z as the end of input.
        if (Deno.build.os !== "windows" || now() - endedAt < KEY_REPEAT_MS) {
          return;
        }
        endedAt = now();
      }
      clearTimeout(this.#escape);
      this.#take(decoder.decode(bytes ?? CTRL_Z));
      if (!decoder.isWaiting) continue;
      this.#escape = setTimeout(
        () => this.#take(decoder.flush()),
        Math.max(ESCAPE_MS, this.#answerWait),
      );
    }
  }

  async #runJob(job: Job): Promise<void> {
    const result = await this.#worker.run(job);
    if (this.#isStopped || this.app.state.hasQuit) return;
    this.app.finishJob(job, result, now());
    this.#handle([]);
  }

  get #answerWait(): number {
    return Math.max(0, this.#answerDue - now());
  }

  #take(inputs: TerminalInput[]): void {
    const time = now();
    for (const input of inputs) {
      if (input.kind === "glyph-width") this.#answerDue = -Infinity;
      const isSpoiled = input.kind === "glyph-width"
        ? input.isWide
        : input.kind === "key" && input.key === "redraw";
      if (isSpoiled) this.#shown = undefined;
    }
    this.#handle(inputs.map((input) => ({ ...input, now: time })));
  }

  #followResize(): void {
    const window = this.surface.size();
    const isSame = window.rows === this.#window.rows &&
      window.cols === this.#window.cols;
    // A window that shrank and grew back between two checks has lost its text.
    // So a signal always causes a redraw, but a check does so only if the size
    // changed.
    if (isSame && this.#stopPolling !== undefined) return;
    this.#window = window;
    this.#shown = undefined;
    this.#handle([{ kind: "resize", window, now: now() }]);
  }

  /** Applies events, then draws once. */
  #handle(events: ScreenEvent[]): void {
    if (this.#isStopped) return;
    try {
      for (const event of events) {
        if (!this.app.state.hasQuit) this.app.send(event);
      }
      clearTimeout(this.#tick);
      if (this.app.state.hasQuit) {
        // An answer that came after the exit would be typed into the shell.
        this.#tick = setTimeout(this.#ended.resolve, this.#answerWait);
        return;
      }
      const frame = render(this.app.state);
      this.surface.draw(this.#shown, frame);
      this.#shown = frame;
      const delay = nextTick(this.app.state);
      if (delay === undefined) return;
      this.#tick = setTimeout(
        () => this.#handle([{ kind: "tick", now: now() }]),
        Math.ceil(delay),
      );
    } catch (error) {
      // An error thrown from a timer or a signal would skip the code that
      // restores the terminal.
      this.#ended.reject(error);
    }
  }
}
