import { InputError } from "../board/mod.ts";

/**
 * Replaces control characters, so that text from outside cannot give orders to
 * a terminal.
 */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "?");
}

/**
 * Shortens text from outside, makes it safe, and puts it in quotes for a
 * message.
 */
export function quote(text: string): string {
  return `"${printable(text.length > 24 ? `${text.slice(0, 24)}...` : text)}"`;
}

/** Writes a count with its noun, as in `1 mine` or `2 mines`. */
export function plural(count: number, noun: string, nouns?: string): string {
  return `${count} ${count === 1 ? noun : nouns ?? `${noun}s`}`;
}

/**
 * A chance as a percentage. It is never rounded to 0% or 100%, because a player
 * would take those to mean that the cell is certain.
 */
export function percent(chance: number, decimals = 1): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  const step = 10 ** -decimals;
  return `${
    Math.min(Math.max(100 * chance, step), 100 - step).toFixed(decimals)
  }%`;
}

/** Writes a list as in a sentence: `a, b or c`. */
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

/** Runs `work`. If it throws an `InputError`, that error is the result. */
export function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/**
 * Puts a place in front of an `InputError`. Any other error is returned
 * unchanged.
 */
export function placed(place: string, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(`${place}: ${error.message}`, error.advice, error.code);
}
