import type { Line } from "../../text/mod.ts";
import type { LeftOut, LineRole } from "../content.ts";

/** What the numbers above a board say. */
export interface SizeHeader {
  readonly line: number;
  /** Rows and columns in either order, or the rows alone. */
  readonly sides: readonly number[];
  readonly mines?: number;
}

/** A line that numbers or letters the columns. */
export interface Heading {
  readonly line: number;
  readonly columns: number;
  /** Where in the line the first column stands. */
  readonly offset: number;
  /** How far apart the names stand. */
  readonly pitch: number;
  /** False if it could be a row, such as `0 1`. */
  readonly isSure: boolean;
  readonly hasLetters: boolean;
  /** Whether it has a word in it, as a title has: `col1`, or `ABC`. */
  readonly hasWord: boolean;
}

/** One way to give roles to the lines and edge columns of a board. */
export interface Roles {
  /** The lines that have no other role so far, without their edge columns. */
  readonly rows: readonly Line[];
  readonly leftOut: LeftOut["lines"];
  /** The symbols that `--hidden` or `--bomb` names. They are always cells. */
  readonly named: string;
  /** How many of the roles were given to something that could be cells. */
  readonly doubt: number;
  readonly header?: SizeHeader;
  readonly heading?: Heading;
  /** If the rows have names, the column at which the text after them starts. */
  readonly afterNames?: number;
  /** Whether tabs indent the rows, so that a space after them is no indent. */
  readonly hasTabs: boolean;
  readonly hasSides?: boolean;
  readonly hasBullets?: boolean;
  /** A line that was taken as frame, and is a row unless names or sides are found. */
  readonly unproved?: Line;
}

/** Takes lines out of the rows, and gives them a role. */
export function withRole(
  draft: Roles,
  role: LineRole,
  lines: readonly Line[],
  doubt = 0,
): Roles {
  const taken = new Set(lines);
  return {
    ...draft,
    rows: draft.rows.filter((line) => !taken.has(line)),
    leftOut: [...draft.leftOut, ...lines.map((line) => [role, line] as const)],
    doubt: draft.doubt + doubt,
  };
}
