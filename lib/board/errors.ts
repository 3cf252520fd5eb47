/**
 * What kind of fault an {@linkcode InputError} is. A message may be reworded in
 * a later release; a code keeps its meaning.
 *
 * - `bad-argument`: a value of the wrong type, or out of range
 * - `bad-input`: a text or a file that cannot be read as what it should be
 * - `bad-move`: a record with a move that its game refuses
 * - `bad-strategy`: a strategy's answer that is no list of cells to open
 * - `does-not-fit`: a board or a replay that the chosen format cannot hold
 * - `impossible-position`: numbers that no layout of the mines satisfies
 * - `no-board`: no board was found with the properties asked for
 */
export type ErrorCode =
  | "bad-argument"
  | "bad-input"
  | "bad-move"
  | "bad-strategy"
  | "does-not-fit"
  | "impossible-position"
  | "no-board";

/**
 * A fault in what a person or program supplied, as opposed to a fault in this
 * code. The message names the cause.
 */
export class InputError extends Error {
  /** The name of the class. */
  override readonly name: string = "InputError";
  /** What to do about it, where the message does not say. */
  readonly advice?: string;
  /** The kind of fault, for a program to act on. */
  readonly code: ErrorCode;

  /** An error with a cause, and perhaps advice. */
  constructor(message: string, advice?: string, code: ErrorCode = "bad-input") {
    super(message);
    this.advice = advice;
    this.code = code;
  }
}
