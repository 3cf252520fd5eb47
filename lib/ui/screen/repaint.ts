import { colourCodes } from "../palette/colour.ts";
import { BOLD, type Frame } from "./frame.ts";

const RESET = "\x1b[0m";
const SPACE = 32;

/**
 * Gives the output that turns a window showing `before` into one showing
 * `after`. It comes in pieces of at most `maxLength`, and each piece starts by
 * placing the cursor.
 */
export function repaint(
  before: Frame | undefined,
  after: Frame,
  maxLength = Infinity,
): string[] {
  const { rows, cols, codes } = after, pen = new Pen(after);
  const shown = before?.rows === rows && before.cols === cols &&
      before.look.theme === after.look.theme
    ? before
    : undefined;
  // Writing the last place of the window makes some consoles scroll, so it
  // gets its colour from the clearing.
  const last = codes.length - 1;
  let output = shown ? "" : `${pen.select(last)}\x1b[2J`, cursor = -1;
  const pieces: string[] = [];
  const moveTo = (place: number): string =>
    `\x1b[${Math.floor(place / cols) + 1};${place % cols + 1}H`;
  for (let place = 0; place < last; place++) {
    const isRight = shown
      ? looksSame(shown, after, place)
      : !after.look.hasColour && codes[place] === SPACE;
    if (isRight) continue;
    const text = pen.select(place) + String.fromCharCode(codes[place]);
    const next = place !== cursor || place % cols === 0
      ? moveTo(place) + text
      : text;
    if (output.length + next.length > maxLength) {
      pieces.push(output);
      output = moveTo(place) + text;
    } else output += next;
    cursor = place + 1;
  }
  if (output === "") return pieces;
  return [...pieces, after.look.hasColour ? output + RESET : output];
}

function looksSame(a: Frame, b: Frame, place: number): boolean {
  return a.codes[place] === b.codes[place] && (!b.look.hasColour ||
    a.backs[place] === b.backs[place] &&
      (a.fores[place] === b.fores[place] || b.codes[place] === SPACE));
}

/** Remembers the style that the terminal writes in, so that only changes are sent. */
class Pen {
  #fore?: number;
  #back?: number;
  #bold = 0;

  constructor(private readonly frame: Frame) {}

  select(place: number): string {
    const { codes, fores, backs, look: { depth } } = this.frame;
    if (depth === "none") return "";
    let changes = "";
    if (codes[place] !== SPACE) {
      // With sixteen colours, many terminals show bold text in another colour.
      const bold = depth === "16" ? 0 : fores[place] & BOLD;
      const fore = fores[place] & ~BOLD;
      if (bold !== this.#bold) changes += bold ? ";1" : ";22";
      if (fore !== this.#fore) {
        changes += `;${colourCodes(fore, "fore", depth)}`;
      }
      this.#bold = bold;
      this.#fore = fore;
    }
    if (backs[place] !== this.#back) {
      changes += `;${colourCodes(this.#back = backs[place], "back", depth)}`;
    }
    return changes && `\x1b[${changes.slice(1)}m`;
  }
}
