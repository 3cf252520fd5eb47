import type { Place } from "./frame.ts";

export interface MouseInput extends Place {
  readonly kind: "mouse";
  readonly motion: "press" | "drag" | "release";
  /** An old terminal does not say which button came up. */
  readonly button?: "left" | "middle" | "right";
}

/** A key or a mouse report. A key is its character in lower case, or its name. */
export type TerminalInput =
  | { readonly kind: "key"; readonly key: string }
  | MouseInput
  /** The terminal's answer to `GLYPH_QUESTION`. */
  | { readonly kind: "glyph-width"; readonly isWide: boolean };

/** One glyph of each block of Unicode that the screen draws from. */
const SAMPLE_GLYPHS = "·─█■☼";
/**
 * Chinese, Japanese and Korean consoles may draw these glyphs two cells wide. So
 * this writes them, and asks where the cursor is. It uses the second row, since
 * an answer for the first looks like F3 with Shift or Alt.
 */
export const GLYPH_QUESTION = `\x1b[2;1H${SAMPLE_GLYPHS}\x1b[6n`;

const ESC = "\x1b";
const CONTROL_KEYS: Readonly<Record<string, string>> = {
  "\x03": "interrupt",
  "\x04": "interrupt",
  "\t": "tab",
  "\r": "enter",
  "\n": "enter",
  "\x0c": "redraw",
  "\x12": "redo",
  "\x19": "redo",
  "\x1a": "undo",
  "\b": "backspace",
  "\x7f": "backspace",
  " ": "space",
};
const FINAL_KEYS: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  Q: "f2",
};
const TILDE_KEYS: Readonly<Record<string, string>> = {
  1: "home",
  4: "end",
  5: "page-up",
  6: "page-down",
  7: "home",
  8: "end",
  12: "f2",
};
const LINUX_F2 = "[B";
const BUTTONS = ["left", "middle", "right"] as const;
const WHEEL_KEYS = ["up", "down", "left", "right"];
const MAX_SEQUENCE = 32;

/**
 * Turns the bytes of a raw terminal into input, however reads split or join
 * them. Only Escape alone needs a pause after it, and then a call of `flush`.
 */
export class InputDecoder {
  #sequence = "";
  #previous = "";
  #isFlushed = false;

  /** Whether the last byte was an Escape that may yet begin a sequence. */
  get isWaiting(): boolean {
    return this.#sequence === ESC && !this.#isFlushed;
  }

  decode(bytes: Uint8Array): TerminalInput[] {
    const inputs: TerminalInput[] = [];
    for (const byte of bytes) {
      const character = String.fromCharCode(byte);
      // After a pause, "[" is still the rest of a sequence that a slow link
      // held back, but "O" is more likely a key.
      const goesOn = character === "[" || character === "O" && !this.#isFlushed;
      if (this.#sequence === ESC && !goesOn) {
        inputs.push(...this.flush());
        this.#sequence = "";
      }
      this.#isFlushed = false;
      const input = this.#take(character);
      this.#previous = character;
      if (input) inputs.push(input);
    }
    return inputs;
  }

  /** Decides that a waiting Escape byte was the Escape key. */
  flush(): TerminalInput[] {
    if (!this.isWaiting) return [];
    this.#isFlushed = true;
    return [{ kind: "key", key: "escape" }];
  }

  #take(character: string): TerminalInput | undefined {
    if (character < " ") this.#sequence = "";
    if (character === ESC || this.#sequence !== "") {
      const sequence = this.#sequence + character;
      const isDone = isComplete(sequence);
      this.#sequence = isDone ? "" : sequence;
      return isDone ? inputOf(sequence.slice(2)) : undefined;
    }
    if (character === "\n" && this.#previous === "\r") return undefined;
    if (character > " " && character <= "~") {
      return key(character.toLowerCase());
    }
    return key(CONTROL_KEYS[character]);
  }
}

function key(name: string | undefined): TerminalInput | undefined {
  return name === undefined ? undefined : { kind: "key", key: name };
}

function isComplete(sequence: string): boolean {
  // A terminal without SGR mouse reports sends three raw bytes after "[M", and
  // the Linux console sends its function keys as "[[" and a letter.
  if (sequence.startsWith("[M", 1)) return sequence.length === 6;
  if (sequence.length <= 2 || sequence === `${ESC}[[`) return false;
  return sequence.at(-1)! >= "@" || sequence.length >= MAX_SEQUENCE;
}

function inputOf(body: string): TerminalInput | undefined {
  const report = /^<(\d+);(\d+);(\d+)([Mm])$/.exec(body);
  if (report) return mouse(report.slice(1, 4).map(Number), report[4] === "m");
  if (body.length === 4 && body[0] === "M") {
    return mouse([1, 2, 3].map((i) => body.charCodeAt(i) - 32), false);
  }
  const column = /^2;(\d+)R$/.exec(body)?.[1];
  if (column) {
    return { kind: "glyph-width", isWide: +column > SAMPLE_GLYPHS.length + 1 };
  }
  if (body === LINUX_F2) return key("f2");
  const [, number, final] = /^(\d*)[;\d]*([A-Z~])$/.exec(body) ?? [];
  return key(final === "~" ? TILDE_KEYS[number] : FINAL_KEYS[final]);
}

function mouse(
  [code, x, y]: number[],
  isUp: boolean,
): TerminalInput | undefined {
  const MOTION = 32, WHEEL = 64, EXTRA_BUTTONS = 128;
  if (code & EXTRA_BUTTONS) return undefined;
  if (code & WHEEL) return isUp ? undefined : key(WHEEL_KEYS[code & 3]);
  const button = BUTTONS[code & 3];
  const motion = code & MOTION ? "drag" : isUp || !button ? "release" : "press";
  return { kind: "mouse", motion, button, row: y - 1, col: x - 1 };
}
