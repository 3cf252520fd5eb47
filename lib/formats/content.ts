import type { View } from "../board/mod.ts";
import {
  decoderFor,
  decodeText,
  type Line,
  withoutDosEnd,
} from "../text/mod.ts";
import type { Board } from "./jsonl.ts";

/** What a player sees, where the mine total may not be known. */
export interface ParsedPosition extends Omit<View, "mines"> {
  readonly mines?: number;
}

/** What a line of a drawn board is, if it is no row of cells. */
export type LineRole =
  | "text"
  | "column names"
  | "frame"
  | "header"
  | "mine total"
  | "legend";

/** The parts of a text that were not read as cells. */
export interface LeftOut {
  readonly lines: readonly (readonly [LineRole, Line])[];
  readonly hasRowNames: boolean;
  readonly hasSides?: boolean;
  /** Whether a bullet or the sign of a comment stands before each row. */
  readonly hasBullets?: boolean;
  /** Whether the board is an array, with source code around it. */
  readonly isCode: boolean;
}

interface Read {
  /** Says how the symbols were understood, if they are not our own. */
  readonly reading?: string;
  readonly leftOut?: LeftOut;
}

export interface BoardContent extends Board, Read {}

export interface PositionContent extends Read {
  readonly position: ParsedPosition;
}

/** One thing that a file holds. */
export type Content = BoardContent | PositionContent;

/** What the caller knows of a file, and what it can use. */
export interface ReadOptions {
  /** The mine total. It replaces a position's own. */
  readonly mines?: number;
  /** The symbols that stand for a hidden cell. */
  readonly hidden?: string;
  /** The symbols that stand for a mine. */
  readonly bomb?: string;
  /** Which reading to take, from 1, of a text that has several. */
  readonly reading?: number;
  /**
   * Says whether any layout of mines fits a position, which helps to choose
   * between notations. A caller that wants only boards leaves this out, and a
   * grid is then read as a board if it can be one.
   */
  readonly isPossible?: (position: ParsedPosition) => boolean;
}

/** A file to be recognised and read. */
export class Source {
  readonly isBinary: boolean;
  #text?: string;

  constructor(readonly bytes: Uint8Array, readonly name = "") {
    // Text has no such control characters, and every binary format starts with one.
    this.isBinary = decoderFor(bytes).encoding === "utf-8" &&
      bytes.subarray(0, 8).some((byte) => byte < 9 || byte === 0x11);
  }

  /** Text that a caller has decoded. */
  static ofText(text: string): Source {
    const source = new Source(new Uint8Array());
    source.#text = withoutDosEnd(text);
    return source;
  }

  /**
   * The file's text, which is decoded only once. It is empty for a binary file.
   */
  get text(): string {
    return this.#text ??= this.isBinary ? "" : decodeText(this.bytes);
  }
}
