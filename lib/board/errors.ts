/**
 * A fault in what a person or program supplied, as opposed to a fault in this
 * code. The message names the cause; `advice` says what to do about it.
 */
export class InputError extends Error {
  override readonly name: string = "InputError";

  constructor(message: string, readonly advice?: string) {
    super(message);
  }
}
