import { InputError } from "../board/errors.ts";
import type { Size } from "../board/grid.ts";
import type { App, ScreenEvent } from "../ui/screen/app.ts";
import { InputDecoder } from "../ui/screen/decode.ts";
import { type Frame, repaintInPieces } from "../ui/screen/frame.ts";
import { commandFor, now, onSignal, onStop } from "./process.ts";
import { lookAt } from "./read_file.ts";
import { stdin, stdout, windowSize } from "./stdio.ts";

/** The other screen, no cursor, no wrapping, and clicks as SGR reports. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h";
const LEAVE = "\x1b[0m\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";
/** How often to look at the window where no signal tells of a resize. */
const RESIZE_POLL_MS = 500;
/** For a terminal that will not say, as on a serial line. */
const USUAL_WINDOW: Size = { rows: 24, cols: 80 };

/**
 * Wine's console passes escape sequences on as text, and breaks them where it
 * thinks that a line is full. Short pieces, each after a return, get through.
 */
const IS_WINE = Deno.build.os === "windows" &&
  lookAt("C:\\windows\\system32\\wineboot.exe") !== undefined;
const MAX_PIECE = IS_WINE ? 0 : Infinity;

function writePiece(piece: string): void {
  if (IS_WINE) stdout.write("\r");
  stdout.write(piece);
}

export function hasTerminal(): boolean {
  return stdin.isTerminal && stdout.isTerminal;
}

export function currentWindow(): Size {
  return windowSize() ?? USUAL_WINDOW;
}

export function noTerminal(): InputError {
  return new InputError(
    "the full screen needs a terminal, and this is none",
    `Use "${commandFor("game")} menu", which works anywhere.`,
  );
}

/** Runs an app until it quits or is stopped. Every way out restores the terminal. */
export async function runFullScreen<
  State extends { readonly hasQuit: boolean },
>(
  app: App<State>,
  initial: State,
): Promise<void> {
  const stopped = new Promise<void>(onStop);
  try {
    // Raw mode first: Windows can lose a mouse request that comes before it.
    Deno.stdin.setRaw(true);
  } catch {
    throw noTerminal();
  }
  const loop = new EventLoop(app, initial);
  try {
    writePiece(ENTER);
    await Promise.race([loop.run(), stopped]);
  } finally {
    loop.stop();
    for (
      const restore of [
        () => writePiece(LEAVE),
        () => Deno.stdin.setRaw(false),
      ]
    ) {
      try {
        restore();
      } catch {
        // A terminal that has been closed needs no restoring.
      }
    }
  }
}

class EventLoop<State extends { readonly hasQuit: boolean }> {
  #state: State;
  #shown?: Frame;
  #window = currentWindow();
  #tick?: ReturnType<typeof setTimeout>;
  #poll?: ReturnType<typeof setInterval>;
  #isStopped = false;
  readonly #ended = Promise.withResolvers<void>();

  constructor(private readonly app: App<State>, initial: State) {
    this.#state = initial;
  }

  run(): Promise<void> {
    const followResize = (): void => this.#followResize();
    if (!onSignal("SIGWINCH", followResize) || Deno.build.os === "windows") {
      this.#poll = setInterval(followResize, RESIZE_POLL_MS);
    }
    this.#handle([]);
    return Promise.race([this.#readInput(), this.#ended.promise]);
  }

  stop(): void {
    // The app hears of the time up to the end, so a saved clock is right.
    this.#handle([{ kind: "key", key: "interrupt", now: now() }]);
    this.#isStopped = true;
    clearTimeout(this.#tick);
    clearInterval(this.#poll);
  }

  async #readInput(): Promise<void> {
    const decoder = new InputDecoder();
    while (!this.#state.hasQuit) {
      const bytes = await stdin.readBytes();
      if (bytes === null) return;
      const inputs = decoder.decode(bytes), time = now();
      const isRedraw = inputs.some((input) =>
        input.kind === "key" && input.key === "redraw"
      );
      if (isRedraw) this.#shown = undefined;
      this.#handle(inputs.map((input) => ({ ...input, now: time })));
    }
  }

  #followResize(): void {
    const window = currentWindow();
    const isSame = window.rows === this.#window.rows &&
      window.cols === this.#window.cols;
    // A window that shrank and grew back between two looks has still lost text,
    // but only a signal tells of that.
    if (isSame && this.#poll !== undefined) return;
    this.#window = window;
    this.#shown = undefined;
    this.#handle([{ kind: "resize", window, now: now() }]);
  }

  /** Applies events, then draws once. */
  #handle(events: ScreenEvent[]): void {
    if (this.#isStopped) return;
    try {
      for (const event of events) {
        if (!this.#state.hasQuit) {
          this.#state = this.app.update(this.#state, event);
        }
      }
      clearTimeout(this.#tick);
      if (this.#state.hasQuit) return this.#ended.resolve();
      const frame = this.app.render(this.#state);
      repaintInPieces(this.#shown, frame, MAX_PIECE).forEach(writePiece);
      this.#shown = frame;
      const delay = this.app.nextTick(this.#state);
      if (delay === undefined) return;
      this.#tick = setTimeout(
        () => this.#handle([{ kind: "tick", now: now() }]),
        Math.ceil(delay),
      );
    } catch (error) {
      // Thrown from a timer or a signal, it would bypass the restoring.
      this.#ended.reject(error);
    }
  }
}
