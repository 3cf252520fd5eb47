import { InputError } from "../board/mod.ts";
import { editDistance, quote } from "../text/mod.ts";
import { checkObject } from "./checks.ts";

/** Every key of a type of options. To leave one out is a type error. */
export type OptionNames<Options> = Readonly<Record<keyof Options, true>>;

/**
 * Keys of our own objects that look like the name of an option. A program may
 * pass a minefield, a move or a result where options are expected.
 */
const OTHER_KEYS = ["mined", "move", "wins"];

/**
 * Throws if a key looks like a misspelled option. Any other extra key is
 * ignored, because programs written for a release may pass it.
 */
export function checkOptionNames(
  options: object,
  names: Readonly<Record<string, true>>,
  what = "options",
): void {
  checkObject(what, options);
  for (const [key, value] of Object.entries(options)) {
    if (Object.hasOwn(names, key) || OTHER_KEYS.includes(key)) continue;
    const meant = value !== undefined &&
      Object.keys(names).find((name) =>
        plainForm(key) === plainForm(name) ||
        // Beside `seed` itself, a key such as `seeds` means something else.
        (Reflect.get(options, name) === undefined &&
          isSlip(plainForm(key), plainForm(name)))
      );
    if (!meant) continue;
    throw new InputError(
      `there is no option ${quote(key)}; did you mean "${meant}"?`,
      undefined,
      "bad-argument",
    );
  }
}

function plainForm(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, "");
}

/** Whether `key` is `name` with one typing mistake, or with two if it is long. */
function isSlip(key: string, name: string): boolean {
  const allowed = name.length >= 7 ? 2 : 1;
  if (key[0] !== name[0] || Math.abs(key.length - name.length) > allowed) {
    return false;
  }
  // One new letter turns a short word into another word, as `rng` into `ring`.
  const hasNewLetter = [...key].some((letter) => !name.includes(letter));
  if (name.length <= 4 && hasNewLetter && key !== `${name}s`) return false;
  return editDistance(key, name) <= allowed;
}
