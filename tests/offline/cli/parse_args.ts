// Stands in for @std/cli where JSR is out of reach. It has only the options that
// lib/cli/flags.ts uses, and expects `unknown` to refuse every flag that it is given.

export interface ParseOptions {
  string?: readonly string[];
  boolean?: readonly string[];
  alias?: Readonly<Record<string, string>>;
  unknown?: (arg: string, key?: string) => unknown;
}

export type Args = { _: (string | number)[] } & Record<string, unknown>;

export function parseArgs(
  args: readonly string[],
  { string = [], boolean = [], alias = {}, unknown }: ParseOptions = {},
): Args {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const waiting = args.slice(0, end);
  const result: Args = { _: [] };
  const takeIf = (pattern: RegExp): string | undefined =>
    pattern.test(waiting[0] ?? "") ? waiting.shift() : undefined;
  for (const name of boolean) result[name] = false;
  for (let arg; (arg = waiting.shift()) !== undefined;) {
    const [, typed, joined] =
      /^(?:--|-(?=.(?:=|$)))([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    const name = Object.hasOwn(alias, typed) ? alias[typed] : typed;
    if (string.includes(name)) result[name] = joined ?? takeIf(/^[^-]/) ?? "";
    else if (boolean.includes(name)) {
      result[name] = (joined ?? takeIf(/^(true|false)$/)) !== "false";
    } else if (/^-./s.test(arg)) unknown?.(arg, typed ?? arg[1]);
    else if (unknown?.(arg) !== false) result._.push(arg);
  }
  for (const [short, name] of Object.entries(alias)) {
    if (name in result) result[short] = result[name];
  }
  result._.push(...args.slice(end + 1));
  return result;
}
