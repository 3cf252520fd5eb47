import type { View } from "../board/mod.ts";
import { decoderFor, decodeText, withoutDosEnd } from "../text/mod.ts";
import type { Board } from "./jsonl.ts";

/** What a player sees, where the mine total may not be known. */
export interface ParsedPosition extends Omit<View, "mines"> {
  readonly mines?: number;
}

interface Read {
  /** How the symbols were taken, where they are not our own. */
  readonly reading?: string;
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
  /**
   * Whether any mines fit a position, which settles some notations. A caller
   * that gives none wants boards, and a grid is then a board if it can be one.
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

  /** Its text, decoded once; none if it is binary. */
  get text(): string {
    return this.#text ??= this.isBinary ? "" : decodeText(this.bytes);
  }
}
