import { InputError } from "../board/mod.ts";
import { listOf, quote } from "../text/mod.ts";

// Callers in JavaScript have no compiler to stop a wrong argument, so these
// checks do not trust the declared types.

function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  return value instanceof Promise ? "a promise" : "an object";
}

export function badArgument(
  name: string,
  expected: string,
  value: unknown,
): InputError {
  return new InputError(
    `${name} must be ${expected}, not ${describe(value)}`,
    undefined,
    "bad-argument",
  );
}

/** Runs one of the engine's own checks, and reports a failure as a bad argument. */
export function asArgument<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message, error.advice, "bad-argument");
  }
}

export function checkObject(name: string, value: unknown): void {
  if (typeof value === "object" && value !== null) return;
  throw badArgument(name, "an object", value);
}

export function checkType(
  name: string,
  value: unknown,
  type: "string" | "number" | "function",
): void {
  const found: string = typeof value;
  if (found !== type) throw badArgument(name, `a ${type}`, value);
}

export function checkBytes(value: unknown): void {
  if (ArrayBuffer.isView(value) && "length" in value) return;
  throw badArgument("bytes", "a Uint8Array", value);
}

export function checkInteger(
  name: string,
  value: unknown,
  least = -Infinity,
): void {
  if (Number.isSafeInteger(value) && (value as number) >= least) return;
  const from = least === -Infinity ? "" : ` that is ${least} or more`;
  throw badArgument(name, `a whole number${from}`, value);
}

export function checkChoice(
  name: string,
  value: unknown,
  choices: readonly string[],
): void {
  if (choices.includes(value as string)) return;
  throw badArgument(name, listOf(choices.map(quote), "or"), value);
}

/** The same for a value that may be left out. */
export function checkOption(
  name: string,
  value: unknown,
  choices: readonly string[],
): void {
  if (value !== undefined) checkChoice(name, value, choices);
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null &&
    Symbol.iterator in value;
}

export function checkList(name: string, value: unknown): void {
  if (!Array.isArray(value)) throw badArgument(name, "an array", value);
}

/** Ignores the index that `list.map(f)` passes as an optional second argument. */
export function unlessIndex<T>(value: T, otherwise: T): T {
  return typeof value === "number" ? otherwise : value;
}

/** Turns a seed into a bigint. A number past 2^53 is refused, since it has lost digits. */
export function seedOf(seed: unknown): bigint {
  if (typeof seed === "bigint") return seed;
  const isExact = Number.isSafeInteger(seed) ||
    (typeof seed === "string" && /^[+-]?\d+$/.test(seed));
  if (isExact) return BigInt(seed as number | string);
  throw badArgument("seed", "a bigint or a safe integer", seed);
}
