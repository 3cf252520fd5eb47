import type { Cell, Size } from "../../board/mod.ts";
import type { Colour } from "../palette/colour.ts";
import type { Look } from "../palette/theme.ts";

/** A place in the window. Rows and columns count from 0. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

export interface Area extends Place, Size {}

export interface Style {
  readonly fore?: Colour;
  /** By default, the background that is there already is kept. */
  readonly back?: Colour;
  readonly isBold?: boolean;
}

/** What the mouse can point at: a cell of a board, or a scene's named action. */
export type Target =
  | { readonly cell: Cell; readonly action?: undefined }
  | {
    readonly action: string;
    readonly value?: number;
    readonly cell?: undefined;
  };

/**
 * These are the only glyphs beyond Latin letters, and what stands for each in
 * ASCII. All are in code page 437, so the classic Windows console draws them
 * one column wide.
 */
const GLYPHS = "·─│┌┐└┘═║╔╗╚╝┤►◄▲▼▀▄█▌▐░▒▓■☼";
const IN_ASCII = ".-|++++=:++++|><^v#####:+%#*";
const LAST_ASCII = 0x7e, LAST_LATIN = 0x24f;

/** This bit is stored in `fores`, together with the colour. */
export const BOLD = 1 << 25;

/** What the window shows, and what a click on each part of it means. */
export class Frame implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly codes: Uint16Array;
  readonly fores: Int32Array;
  readonly backs: Int32Array;
  readonly #zones: { area: Area; at: (place: Place) => Target | undefined }[] =
    [];

  constructor({ rows, cols }: Size, readonly look: Look) {
    this.rows = rows;
    this.cols = cols;
    this.codes = new Uint16Array(rows * cols).fill(32);
    this.fores = new Int32Array(rows * cols).fill(look.theme.text);
    this.backs = new Int32Array(rows * cols).fill(look.theme.back);
  }

  /** Writes as much of a text as fits, and gives the column after it. */
  put(row: number, col: number, text: string, style: Style = {}): number {
    const end = col + text.length;
    if (row < 0 || row >= this.rows) return end;
    const fore = (style.fore ?? this.look.theme.text) |
      (style.isBold ? BOLD : 0);
    for (let at = Math.max(col, 0); at < end && at < this.cols; at++) {
      const place = row * this.cols + at;
      this.codes[place] = this.#drawable(text.charCodeAt(at - col));
      this.fores[place] = fore;
      if (style.back !== undefined) this.backs[place] = style.back;
    }
    return end;
  }

  centre(row: number, text: string, style?: Style): void {
    this.put(row, this.leftOf(text.length), text, style);
  }

  /** Gives the column at which something of this width starts when it is centred. */
  leftOf(width: number): number {
    return Math.max(0, (this.cols - width) >> 1);
  }

  /** Covers an area with one character, by default a space. */
  fill(
    area: Area,
    back: Colour,
    character = " ",
    fore = this.look.theme.text,
  ): void {
    const code = this.#drawable(character.charCodeAt(0));
    const left = Math.max(area.col, 0),
      right = Math.min(area.col + area.cols, this.cols);
    const bottom = Math.min(area.row + area.rows, this.rows);
    for (let row = Math.max(area.row, 0); row < bottom; row++) {
      const start = row * this.cols;
      for (let place = start + left; place < start + right; place++) {
        this.codes[place] = code;
        this.fores[place] = fore;
        this.backs[place] = back;
      }
    }
  }

  /** Makes an area answer to the mouse. Where two areas overlap, the later one wins. */
  zone(
    area: Area,
    target: Target | ((place: Place) => Target | undefined),
  ): void {
    const at = typeof target === "function" ? target : () => target;
    this.#zones.push({ area, at });
  }

  targetAt({ row, col }: Place): Target | undefined {
    return this.#zones.findLast(({ area }) =>
      row >= area.row && row < area.row + area.rows &&
      col >= area.col && col < area.col + area.cols
    )?.at({ row, col });
  }

  /** Gives the text without its colours, with one line for each row. */
  toString(): string {
    return Array.from({ length: this.rows }, (_, row) =>
      String.fromCharCode(
        ...this.codes.subarray(row * this.cols, (row + 1) * this.cols),
      ).trimEnd()).join("\n");
  }

  /**
   * Outside text, such as a path, may hold control or wide characters that
   * would break the layout.
   */
  #drawable(code: number): number {
    if (code >= 32 && code <= LAST_ASCII) return code;
    const glyph = GLYPHS.indexOf(String.fromCharCode(code));
    if (glyph >= 0) return this.look.ascii ? IN_ASCII.charCodeAt(glyph) : code;
    const isLatin = code >= 0xc0 && code <= LAST_LATIN;
    return isLatin && !this.look.ascii ? code : "?".charCodeAt(0);
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
