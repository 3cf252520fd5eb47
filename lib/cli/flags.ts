import { parseArgs } from "@std/cli/parse-args";
import { type Cell, findCell, InputError, type Size } from "../board/mod.ts";
import { listOf, quote } from "../text/mod.ts";

/** A command line that is wrong, as opposed to the input that it names. */
export class UsageError extends InputError {}

/**
 * By flag name: what its value is called (empty for a switch), and its help. A
 * flag with no help shares the line of the next.
 */
export type FlagTable = Readonly<Record<string, readonly [string, string]>>;

/** A parsed command line, whose getters check each value as they read it. */
export class Flags {
  readonly operands: readonly string[];
  readonly #values: Record<string, unknown>;

  constructor(args: readonly string[], table: FlagTable) {
    const names = Object.keys(table);
    const valued = names.filter((name) => table[name][0] !== "");
    const switches = names.filter((name) => !valued.includes(name));
    const operands: string[] = [];
    const parsed = parseArgs(unambiguous(args, valued, switches), {
      string: valued,
      boolean: switches,
      alias: { h: "help" },
      unknown(arg: string, name?: string): false {
        if (name !== undefined) throw unknownFlag(arg.split("=")[0], table);
        // Kept here, since it would turn a file named 007 into a number.
        operands.push(arg);
        return false;
      },
    });
    const bare = valued.find((name) => parsed[name] === "");
    if (bare) {
      throw new UsageError(
        `--${bare} needs a value: --${bare} ${table[bare][0]}`,
      );
    }
    this.#values = parsed;
    this.operands = [...operands, ...parsed._.map(String)];
  }

  has(name: string): boolean {
    return Boolean(this.#values[name]);
  }

  text(name: string): string | undefined {
    return this.#values[name] as string | undefined;
  }

  integer(name: string, min: number, max: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw this.invalid(name, `a whole number from ${min} to ${max}`);
  }

  /** A time limit, given in seconds. */
  milliseconds(name: string, usualSeconds: number): number {
    const seconds = Number(this.text(name) ?? usualSeconds);
    if (seconds >= 0.01 && seconds <= 3600) return 1000 * seconds;
    throw this.invalid(name, "from 0.01 to 3600 seconds");
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const text = this.text(name)?.toLowerCase();
    const choice = choices.find((choice) => choice === text);
    if (text === undefined || choice !== undefined) return choice;
    throw this.invalid(name, listOf(choices, "or"));
  }

  cell(name: string, size: Size): Cell | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    // PowerShell can hand over an unquoted 3,4 as "3 4".
    const match = /^\s*(\d+)\s*[, ]\s*(\d+)\s*$/.exec(text);
    const cell = match ? findCell(size, +match[1], +match[2]) : undefined;
    if (cell !== undefined) return cell;
    const last = `${size.rows - 1},${size.cols - 1}`;
    throw this.invalid(name, `ROW,COLUMN from 0,0 to ${last}`);
  }

  range(name: string): [number, number] | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const [, least, most = least] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
    if (Number(least) <= Number(most)) return [Number(least), Number(most)];
    throw this.invalid(name, "MIN-MAX, such as 100-150");
  }

  /** Throws if `name` is given with any of `others`. */
  forbidTogether(name: string, others: readonly string[]): void {
    const clash = this.has(name) && others.find((other) => this.has(other));
    if (clash) throw new UsageError(`--${name} cannot go with --${clash}`);
  }

  invalid(name: string, expected: string): UsageError {
    const given = quote(this.text(name) ?? "");
    return new UsageError(`--${name} must be ${expected}, not ${given}`);
  }
}

/**
 * Heads off three readings of `parseArgs`: the `-5` of `--seed -5` and the `-`
 * of `--out -` as no value, `--json=no` as yes, and a file named `true` as the
 * value of a switch before it.
 */
function unambiguous(
  args: readonly string[],
  valued: readonly string[],
  switches: readonly string[],
): string[] {
  const plain = [...args];
  for (let i = 0; i < plain.length && plain[i] !== "--"; i++) {
    const [, name, equals] = /^--([^=]*)(=?)/.exec(plain[i]) ?? [];
    const next = plain[i + 1] ?? "";
    if (switches.includes(name)) {
      if (equals) throw new UsageError(`--${name} takes no value`);
      if (/^(true|false)$/.test(next)) plain.splice(++i, 0, "true");
    } else if (valued.includes(name) && !equals && /^-(?!-)/.test(next)) {
      plain.splice(i, 2, `--${name}=${next}`);
    }
  }
  return plain;
}

function unknownFlag(flag: string, table: FlagTable): UsageError {
  const name = nearest(flag.replace(/^-+/, ""), Object.keys(table));
  return new UsageError(
    `unknown flag ${quote(flag)}`,
    `Did you mean --${name}?`,
  );
}

/** The name that a mistyped word is closest to. */
export function nearest(
  word: string,
  names: readonly string[],
): string {
  const typed = word.toLowerCase().slice(0, 40);
  return names
    .map((name) => ({
      name,
      edits: name.startsWith(typed) ? 0 : editDistance(typed, name),
    }))
    .reduce((best, next) => next.edits < best.edits ? next : best).name;
}

function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, j) => j);
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const replace = above[j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1);
      row[j] = Math.min(replace, above[j] + 1, row[j - 1] + 1);
    }
    above = row;
  }
  return above[to.length];
}

/** Runs a check of flag values, so that its failure counts as wrong usage. */
export function asUsage<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(error.message, error.advice);
  }
}
