import { InputError, type Size } from "../../board/mod.ts";
import { type Depth, type Display, repaint } from "../../ui/screen/mod.ts";
import { environment, isDumbTerminal } from "../environment.ts";
import { commandFor, onSignal, onStop } from "../process.ts";
import { lookAt } from "../read_file.ts";
import { stdin, stdout, windowSize } from "../stdio.ts";
import type { EffectRunner } from "./effect_runner.ts";
import { EventLoop } from "./event_loop.ts";

/**
 * Switches to the alternate screen, hides the cursor, turns wrapping off, and
 * asks for SGR mouse reports.
 */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h";
/**
 * Some terminals have no alternate screen. The board is erased first, or it
 * would stay in sight there while the clock is stopped.
 */
const ERASE = "\x1b[0m\x1b[2J\x1b[H";
const LEAVE = "\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";
/** This size is used when the terminal does not report one, as on a serial line. */
const USUAL_WINDOW: Size = { rows: 24, cols: 80 };

/**
 * Wine's console passes escape sequences on as text, and breaks them where it
 * thinks that a line is full. Short pieces, each after a return, get through.
 */
const IS_WINE = Deno.build.os === "windows" &&
  lookAt("C:\\windows\\system32\\wineboot.exe") !== undefined;
/** Each line leaves this much room for the sequence that ends a frame. */
const WINE_MARGIN = 6;
/**
 * Wine replaces spaces at the end of a piece with "erase the rest of the row".
 * A move of the cursor after them prevents that, and changes nothing else.
 */
const AFTER_SPACES = "\x1b[C";

function writePiece(piece: string): void {
  if (!IS_WINE) return stdout.write(piece);
  stdout.write("\r");
  stdout.write(piece.endsWith(" ") ? piece + AFTER_SPACES : piece);
}

export function hasTerminal(): boolean {
  return stdin.isTerminal && stdout.isTerminal && !isDumbTerminal();
}

export function currentWindow(): Size {
  return windowSize() ?? USUAL_WINDOW;
}

export function currentDisplay(ascii: boolean): Display {
  return { depth: currentDepth(), ascii };
}

function currentDepth(): Depth {
  if (!stdout.colour) return "none";
  // The Windows console has had true colour since 2017, and sets no variable.
  const isTrue = /^(truecolor|24bit)$/.test(environment("COLORTERM") ?? "") ||
    Deno.build.os === "windows" && !IS_WINE;
  if (isTrue) return "true";
  const isBasic = /^(linux|ansi|vt\d+|cons25|xterm|screen|rxvt)(-(16)?color)?$/;
  return isBasic.test(environment("TERM") ?? "") ? "16" : "256";
}

export function noTerminal(): InputError {
  return new InputError(
    stdout.isTerminal && isDumbTerminal()
      ? "the full screen needs a terminal that can move its cursor, and " +
        `this one cannot (TERM is "dumb")`
      : "the full screen needs a terminal, not a pipe or a file",
    `Use "${commandFor("game")} menu", which works anywhere.`,
  );
}

/** Runs an app until it quits or is stopped. Every way out restores the terminal. */
export async function runFullScreen(app: EffectRunner): Promise<void> {
  const stopped = new Promise<void>(onStop);
  const loop = new EventLoop(app, {
    size: currentWindow,
    write: writePiece,
    draw: (before, after) =>
      repaint(before, after, IS_WINE ? after.cols - WINE_MARGIN : Infinity)
        .forEach(writePiece),
  });
  onSignal("SIGTSTP", () => loop.suspend(stopProcess));
  takeTerminal();
  try {
    await Promise.race([loop.run(), stopped]);
  } finally {
    loop.stop();
    giveTerminalBack();
  }
}

function takeTerminal(): void {
  try {
    // Raw mode comes first, because Windows can lose a mouse request that is
    // sent before it.
    Deno.stdin.setRaw(true);
  } catch {
    throw noTerminal();
  }
  writePiece(ENTER);
}

function giveTerminalBack(): void {
  for (
    const restore of [
      () => writePiece(ERASE),
      () => writePiece(`${LEAVE}\r`),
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

/**
 * Returns when the shell lets the process go on. Before 2.9, Deno needs
 * --allow-run even to signal itself; without that, a suspend is only a pause.
 */
function stopProcess(): void {
  const [major, minor] = Deno.version.deno.split(".").map(Number);
  const isAllowed = major > 2 || minor >= 9 ||
    Deno.permissions.querySync({ name: "run" }).state === "granted";
  if (!isAllowed) return;
  giveTerminalBack();
  Deno.kill(Deno.pid, "SIGSTOP");
  takeTerminal();
}
