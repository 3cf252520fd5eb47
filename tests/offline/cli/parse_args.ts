// Stands in for @std/cli where JSR is out of reach. It reads only the forms
// that lib/cli/flags.ts passes, and throws on others rather than guess.

export interface ParseOptions {
  string?: readonly string[];
  boolean?: readonly string[];
}

export type Args = { _: (string | number)[] } & Record<string, unknown>;

export function parseArgs(
  args: readonly string[],
  options: ParseOptions = {},
): Args {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const result: Args = { _: args.slice(end + 1) };
  for (const name of options.boolean ?? []) result[name] = false;
  for (const arg of args.slice(0, end)) {
    const [, name, value] = /^--([^=]+)(?:=(.+))?$/s.exec(arg) ?? [];
    const known = value === undefined ? options.boolean : options.string;
    if (!known?.includes(name)) {
      throw new Error(`the parseArgs stand-in does not read ${arg}`);
    }
    result[name] = value ?? true;
  }
  return result;
}
