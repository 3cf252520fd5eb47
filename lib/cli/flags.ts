import { parseArgs } from "@std/cli/parse-args";
import { type Cell, findCell, InputError, type Size } from "../board/mod.ts";
import { editDistance, listOf, quote } from "../text/mod.ts";

/** A mistake in the command line itself, not in a file that it names. */
export class UsageError extends InputError {}

/**
 * Everything about one flag: its help, how its value is read, and the type of
 * that value. A command lists its flags in a table, with one row for each:
 *
 *     const FLAGS = { count: integerFlag("N", "How many.", 1, 99).orElse(1) };
 *
 * Then `flags.get("count")` is a number, and `flags.get("cuont")` is a type error.
 */
export class Flag<out Value> {
  constructor(
    /** What the help calls the value, such as `FILE`. A switch has none. */
    readonly placeholder: string,
    /** Whole sentences. Each line after the first explains one choice. */
    readonly help: string,
    /** Throws a `UsageError` if the text is not a value of this flag. */
    readonly parse: (text: string, name: string) => Value,
    /** The value when the flag is not given. */
    readonly fallback: Value,
  ) {}

  /** The same flag with a default, so that its value is never undefined. */
  orElse(fallback: NonNullable<Value>): Flag<NonNullable<Value>> {
    const parse = (text: string, name: string) => this.parse(text, name)!;
    return new Flag(this.placeholder, this.help, parse, fallback);
  }
}

/** The flags of a command by name, in the order of its help. */
export type FlagTable = Readonly<Record<string, Flag<unknown>>>;

/** A flag that does not take a value: it is either given or not. */
export function switchFlag(help: string): Flag<boolean> {
  return new Flag<boolean>("", help, () => true, false);
}

/** A flag whose value is any text, such as the name of a file. */
export function textFlag(
  placeholder: string,
  help: string,
): Flag<string | undefined> {
  return new Flag(placeholder, help, (text) => text, undefined);
}

/**
 * A flag with its own kind of value. `parse` gives undefined for a wrong value,
 * and the user is then told that the value must be `expected`.
 */
export function parsedFlag<Value>(
  placeholder: string,
  help: string,
  expected: string,
  parse: (text: string) => Value | undefined,
): Flag<Value | undefined> {
  return new Flag(placeholder, help, (text, name) => {
    const value = parse(text);
    if (value === undefined) throw wrongValue(name, expected, text);
    return value;
  }, undefined);
}

export function integerFlag(
  placeholder: string,
  help: string,
  min: number,
  max: number,
): Flag<number | undefined> {
  const expected = `a whole number from ${min} to ${max}`;
  return parsedFlag(placeholder, help, expected, (text) => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
    return value >= min && value <= max ? value : undefined;
  });
}

/** A flag for a time limit. */
export function secondsFlag(
  placeholder: string,
  help: string,
): Flag<number | undefined> {
  return parsedFlag(
    placeholder,
    help,
    "a number of seconds from 0.01 to 3600",
    (text) => {
      const seconds = Number(text);
      return seconds >= 0.01 && seconds <= 3600 ? seconds : undefined;
    },
  );
}

/** A flag whose value is one of a few words, in upper or lower case. */
export function choiceFlag<const Choice extends string>(
  placeholder: string,
  help: string,
  choices: readonly Choice[],
): Flag<Choice | undefined> {
  return parsedFlag(
    placeholder,
    help,
    listOf(choices, "or"),
    (text) => choices.find((choice) => choice === text.toLowerCase()),
  );
}

/** A row and a column. They can only be checked once the board is known. */
export interface CellOnBoard {
  on(size: Size): Cell;
}

export function cellFlag(help: string): Flag<CellOnBoard | undefined> {
  return new Flag("R,C", help, (text, name) => ({
    on(size: Size): Cell {
      // PowerShell can pass an unquoted 3,4 to the program as "3 4".
      const match = /^\s*(\d+)\s*[, ]\s*(\d+)\s*$/.exec(text);
      const cell = match ? findCell(size, +match[1], +match[2]) : undefined;
      if (cell !== undefined) return cell;
      const last = `${size.rows - 1},${size.cols - 1}`;
      throw wrongValue(name, `ROW,COLUMN from 0,0 to ${last}`, text);
    },
  }), undefined);
}

export function wrongValue(
  name: string,
  expected: string,
  text: string,
): UsageError {
  return new UsageError(`--${name} must be ${expected}, not ${quote(text)}`);
}

export type FlagName<Table> = keyof Table & string;

export function namesOf<Table extends FlagTable>(
  table: Table,
): FlagName<Table>[] {
  return Object.keys(table);
}

/**
 * A parsed command line. A function that needs only some flags takes, say,
 * `Flags<typeof LEVEL_FLAGS>`, and accepts any command that has those rows.
 */
export class Flags<out Table extends FlagTable> {
  /** The arguments that are not flags, such as the names of files. */
  readonly operands: readonly string[];
  readonly #table: Table;
  readonly #given: Record<string, unknown>;

  constructor(args: readonly string[], table: Table) {
    const names = Object.keys(table);
    const valued = names.filter((name) => table[name].placeholder !== "");
    const switches = names.filter((name) => !valued.includes(name));
    const operands: string[] = [];
    const parsed = parseArgs(unambiguous(args, valued, switches), {
      string: valued,
      boolean: switches,
      alias: { h: "help" },
      unknown(arg: string, name?: string): false {
        if (name !== undefined) throw unknownFlag(arg.split("=")[0], table);
        // We collect the operands, because parseArgs would turn a file named
        // 007 into the number 7.
        operands.push(arg);
        return false;
      },
    });
    const bare = valued.find((name) => parsed[name] === "");
    if (bare) {
      throw new UsageError(
        `--${bare} needs a value, as in --${bare} ${table[bare].placeholder}`,
      );
    }
    this.#table = table;
    this.#given = parsed;
    this.operands = [...operands, ...parsed._.map(String)];
  }

  /** Whether the user gave any of these flags. */
  has(...names: FlagName<Table>[]): boolean {
    return names.some((name) => this.#given[name]);
  }

  /** The flag's value, checked as its row says, or its default. */
  get<Name extends FlagName<Table>>(name: Name): Table[Name]["fallback"] {
    const flag = this.#table[name];
    return this.has(name)
      ? flag.parse(this.asTyped(name), name)
      : flag.fallback;
  }

  /** The flag's value as the user typed it, for use in a message. */
  asTyped(name: FlagName<Table>): string {
    return String(this.#given[name] ?? "");
  }

  /** Throws if `name` is given together with any of `others`. */
  forbidTogether(
    name: FlagName<Table>,
    others: readonly FlagName<Table>[],
  ): void {
    const clash = this.has(name) && others.find((other) => this.has(other));
    if (clash) throw new UsageError(`--${name} cannot be used with --${clash}`);
  }
}

/**
 * Rewrites the arguments that `parseArgs` would misread. It takes the `-5` of
 * `--seed -5` and the `-` of `--out -` for flags, `--json=no` for yes, and a
 * file named `true` for the value of the switch before it.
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
      if (equals) throw new UsageError(`--${name} does not take a value`);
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

/** Runs a check of flag values, and reports its failure as a `UsageError`. */
export function asUsage<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(error.message, error.advice);
  }
}
