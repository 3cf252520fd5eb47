import { InputError } from "../board/mod.ts";

/** Text from outside, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "?");
}

/** Text from outside, short and safe enough to stand in a message. */
export function quote(text: string): string {
  return `"${printable(text.length > 24 ? `${text.slice(0, 24)}...` : text)}"`;
}

/** `1 mine`, `2 mines`. */
export function plural(count: number, noun: string, nouns?: string): string {
  return `${count} ${count === 1 ? noun : nouns ?? `${noun}s`}`;
}

/** `a, b or c`. */
export function listOf(items: readonly string[], joiner: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function lineError(
  line: number,
  cause: string,
  advice?: string,
): InputError {
  return new InputError(`line ${line}: ${cause}`, advice);
}

/** Runs `work`, and puts a place in front of any `InputError` from it. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw placed(place, error);
  }
}

/** An `InputError` with a place in front; any other error as it is. */
export function placed(place: string, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(`${place}: ${error.message}`, error.advice, error.code);
}
