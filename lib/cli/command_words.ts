import { type Flags, UsageError } from "./flags.ts";

/**
 * The words of a command line. Quotes group, and nothing else is special: a
 * backslash stays, for Windows paths, and no `$`, `*` or `;` is acted on.
 * Undefined where a quote is not closed.
 */
export function splitWords(line: string): string[] | undefined {
  const word = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
  if (/\S/.test(line.replace(word, ""))) return undefined;
  return (line.match(word) ?? []).map((text) =>
    text.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")
  );
}

/** The command that a flag names, as a program and its arguments. */
export function commandFrom(flags: Flags, name: string): string[] | undefined {
  const line = flags.text(name);
  if (line === undefined) return undefined;
  const words = splitWords(line);
  if (!words) throw new UsageError(`--${name} has a quote that is not closed`);
  if (!words[0]) throw flags.invalid(name, "a command");
  return words;
}
