import type { Size } from "../../board/grid.ts";

/** What the window shows: a character and a style for each of its places. */
export class Frame implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly characters: string[];
  /** The parameters of an SGR sequence, or "" for the terminal's own colours. */
  readonly styles: string[];

  constructor({ rows, cols }: Size) {
    this.rows = rows;
    this.cols = cols;
    this.characters = Array(rows * cols).fill(" ");
    this.styles = Array(rows * cols).fill("");
  }

  /** Writes characters that are one column wide, as far as they fit. */
  put(row: number, col: number, text: string, style = ""): void {
    if (row < 0 || row >= this.rows) return;
    for (let i = 0; i < text.length && col + i < this.cols; i++) {
      this.characters[row * this.cols + col + i] = text[i];
      this.styles[row * this.cols + col + i] = style;
    }
  }

  /** The text alone, a line a row. */
  toString(): string {
    return Array.from(
      { length: this.rows },
      (_, row) =>
        this.characters.slice(row * this.cols, (row + 1) * this.cols).join("")
          .trimEnd(),
    ).join("\n");
  }
}

/** The output that turns a window showing `before` into one showing `after`. */
export function repaint(before: Frame | undefined, after: Frame): string {
  return repaintInPieces(before, after, Infinity).join("");
}

/** The same in pieces that each stand alone, cut once past `maxLength`. */
export function repaintInPieces(
  before: Frame | undefined,
  after: Frame,
  maxLength: number,
): string[] {
  const { rows, cols, characters, styles } = after;
  const isReusable = before?.rows === rows && before.cols === cols;
  const shown = isReusable ? before : new Frame(after);
  let output = isReusable ? "" : "\x1b[2J";
  let cursor = -1, style = "";
  const pieces: string[] = [];
  // Writing the last place of the window makes some consoles scroll.
  for (let place = 0; place < characters.length - 1; place++) {
    const isSame = characters[place] === shown.characters[place] &&
      styles[place] === shown.styles[place];
    if (isSame) continue;
    if (place !== cursor || place % cols === 0) {
      output += `\x1b[${Math.floor(place / cols) + 1};${place % cols + 1}H`;
    }
    if (styles[place] !== style) {
      output += `\x1b[${(style = styles[place]) || 0}m`;
    }
    output += characters[place];
    cursor = place + 1;
    if (output.length <= maxLength) continue;
    pieces.push(`${output}\x1b[0m`);
    [output, cursor, style] = ["", -1, ""];
  }
  return output === "" ? pieces : [...pieces, `${output}\x1b[0m`];
}

/** Breaks paragraphs into lines of at most `width`, between words if it can. */
export function wrap(text: string, width: number, separator = " "): string[] {
  const lines: string[] = [];
  for (const paragraph of text === "" ? [] : text.split("\n")) {
    let line = "";
    for (const word of paragraph.split(separator)) {
      if (line !== "" && line.length + separator.length + word.length > width) {
        lines.push(line);
        line = "";
      }
      line += (line === "" ? "" : separator) + word;
      for (; line.length > width; line = line.slice(width)) {
        lines.push(line.slice(0, width));
      }
    }
    lines.push(line);
  }
  return lines;
}
