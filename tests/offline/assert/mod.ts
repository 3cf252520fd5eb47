// Stands in for @std/assert where JSR is out of reach.

export class AssertionError extends Error {}

// deno-lint-ignore no-explicit-any
type ErrorClass<E extends Error> = new (...args: any[]) => E;

export function assert(condition: unknown, message = ""): asserts condition {
  if (!condition) throw new AssertionError(message);
}

function isEqual(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (a.constructor !== b.constructor) return false;
  if (a instanceof Set || a instanceof Map) {
    throw new Error("the assertEquals stand-in does not compare collections");
  }
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length &&
    keys.every((key) =>
      key in b && isEqual(Reflect.get(a, key), Reflect.get(b, key))
    );
}

export function assertEquals<T>(actual: T, expected: T, message = ""): void {
  if (isEqual(actual, expected)) return;
  const show = (value: T): string => Deno.inspect(value, { depth: 6 });
  throw new AssertionError(
    `${message}\nactual:   ${show(actual)}\nexpected: ${show(expected)}`,
  );
}

export function assertNotEquals<T>(actual: T, other: T, message = ""): void {
  assert(!isEqual(actual, other), `the values are equal ${message}`);
}

export function assertAlmostEquals(
  actual: number,
  expected: number,
  tolerance: number,
  message = "",
): void {
  assert(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not within ${tolerance} of ${expected} ${message}`,
  );
}

export function assertMatch(text: string, pattern: RegExp, message = ""): void {
  assert(pattern.test(text), `${pattern} does not match: ${text} ${message}`);
}

export function assertStringIncludes(
  text: string,
  part: string,
  message = "",
): void {
  assert(text.includes(part), `"${part}" is not in: ${text} ${message}`);
}

function checkError<E extends Error>(
  error: unknown,
  type: ErrorClass<E>,
  part: string,
): E {
  assert(error instanceof type, `expected ${type.name}, but got ${error}`);
  assertStringIncludes(error.message, part);
  return error;
}

export function assertThrows<E extends Error>(
  work: () => unknown,
  type: ErrorClass<E>,
  part = "",
): E {
  try {
    work();
  } catch (error) {
    return checkError(error, type, part);
  }
  throw new AssertionError(`expected ${type.name} to be thrown: ${part}`);
}

export async function assertRejects<E extends Error>(
  work: () => PromiseLike<unknown>,
  type: ErrorClass<E>,
  part = "",
): Promise<E> {
  try {
    await work();
  } catch (error) {
    return checkError(error, type, part);
  }
  throw new AssertionError(`expected a rejection with ${type.name}: ${part}`);
}
