import { Flag, UsageError, wrongValue } from "../flags.ts";

/**
 * Splits a command line into words, or gives undefined if a quote is not
 * closed. Only quotes are special. A backslash is kept, because Windows paths
 * need it, and `$`, `*` and `;` are ordinary characters.
 */
export function splitWords(line: string): string[] | undefined {
  const word = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
  if (/\S/.test(line.replace(word, ""))) return undefined;
  return (line.match(word) ?? []).map((text) =>
    text.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")
  );
}

/** A flag that names another program, followed by that program's arguments. */
export function commandFlag(
  placeholder: string,
  help: string,
): Flag<string[] | undefined> {
  return new Flag(placeholder, help, (line, name) => {
    const words = splitWords(line);
    if (!words) {
      throw new UsageError(`--${name} has a quote that is not closed`);
    }
    if (!words[0]) throw wrongValue(name, "a command", line);
    return words;
  }, undefined);
}
