/** A key by its character in lower case or by its name, or a mouse press. */
export type Input =
  | { readonly kind: "key"; readonly key: string }
  | {
    readonly kind: "click";
    readonly button: "left" | "middle" | "right";
    /** In the window, from 0. */
    readonly row: number;
    readonly col: number;
  };

const ESC = "\x1b";
const CONTROL_KEYS: Readonly<Record<string, string>> = {
  "\x03": "interrupt",
  "\x04": "interrupt",
  "\t": "tab",
  "\r": "enter",
  "\n": "enter",
  "\x0c": "redraw",
  "\x12": "y",
  " ": "space",
};
const FINAL_KEYS: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
};
const TILDE_KEYS: Readonly<Record<string, string>> = {
  1: "home",
  4: "end",
  5: "page-up",
  6: "page-down",
  7: "home",
  8: "end",
};
const BUTTONS = ["left", "middle", "right"] as const;
const WHEEL_KEYS = ["up", "down", "left", "right"];
const MAX_SEQUENCE = 32;

/**
 * Turns the bytes of a raw terminal into input, however reads split or join
 * them. Escape alone is no key here, so no sequence depends on timing.
 */
export class InputDecoder {
  #sequence = "";
  #previous = "";

  decode(bytes: Uint8Array): Input[] {
    const inputs: Input[] = [];
    for (const byte of bytes) {
      const character = String.fromCharCode(byte);
      const input = this.#take(character);
      this.#previous = character;
      if (input) inputs.push(input);
    }
    return inputs;
  }

  #take(character: string): Input | undefined {
    const isIntroducer = character === "[" || character === "O";
    if (character < " " || (this.#sequence === ESC && !isIntroducer)) {
      this.#sequence = "";
    }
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

function key(name: string | undefined): Input | undefined {
  return name === undefined ? undefined : { kind: "key", key: name };
}

function isComplete(sequence: string): boolean {
  // A terminal without SGR mouse reports sends three raw bytes after "[M", and
  // the Linux console sends its function keys as "[[" and a letter.
  if (sequence.startsWith("[M", 1)) return sequence.length === 6;
  if (sequence.length <= 2 || sequence === `${ESC}[[`) return false;
  return sequence.at(-1)! >= "@" || sequence.length >= MAX_SEQUENCE;
}

function inputOf(body: string): Input | undefined {
  const report = /^<(\d+);(\d+);(\d+)M$/.exec(body);
  if (report) return mouse(report.slice(1).map(Number));
  if (body.length === 4 && body[0] === "M") {
    return mouse([1, 2, 3].map((i) => body.charCodeAt(i) - 32));
  }
  const [, number, final] = /^(\d*)[;\d]*([A-Z~])$/.exec(body) ?? [];
  return key(final === "~" ? TILDE_KEYS[number] : FINAL_KEYS[final]);
}

function mouse([code, x, y]: number[]): Input | undefined {
  const MOTION = 32, WHEEL = 64, EXTRA_BUTTONS = 128;
  if (code & (MOTION | EXTRA_BUTTONS)) return undefined;
  if (code & WHEEL) return key(WHEEL_KEYS[code & 3]);
  const button = BUTTONS[code & 3];
  return button && { kind: "click", button, row: y - 1, col: x - 1 };
}
