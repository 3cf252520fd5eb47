import { cellName, InputError } from "../board/mod.ts";
import { NO_CELL, type Position } from "./position.ts";

/** No layout of mines gives the numbers and the total of a view. */
export class ImpossiblePosition extends InputError {
  /** The name of the class. */
  override readonly name: string = "ImpossiblePosition";

  /** An error with the code `impossible-position`. */
  constructor(message: string, advice?: string) {
    super(message, advice, "impossible-position");
  }
}

/** The error for a position in which a deduction has just failed. */
export function impossible(position: Position): ImpossiblePosition {
  const cause = position.conflict === NO_CELL
    ? "the mine total does not fit the numbers and the hidden cells"
    : `the number at ${
      cellName(position, position.conflict)
    } cannot be satisfied`;
  return new ImpossiblePosition(`impossible position: ${cause}`);
}

/** The kinds of reasoning, from the cheapest. */
export const LOGIC_LEVELS: readonly Logic[] = ["easy", "medium", "hard"];

/** One number; two overlapping numbers; more than that, or the mine total. */
export type Logic = "easy" | "medium" | "hard";
