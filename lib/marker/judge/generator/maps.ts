import { cellCount } from "../../../board/mod.ts";
import { LINE_END, plural, quote } from "../../../text/mod.ts";
import { SIZE } from "../../board.ts";
import { lastLines } from "../../read/mod.ts";
import { breakdownOf, type ProgramRun } from "../../run/mod.ts";
import {
  type CheckOutcome,
  type FailedOutcome,
  notDecided,
} from "../outcome.ts";

/** One run of a generator, with the seed and the count that it was given. */
export interface GeneratorRun {
  readonly seed: number;
  readonly mines: number;
  readonly input: string;
  readonly closing: string;
  readonly run: ProgramRun;
}

/** A map that a generator wrote, as `*` and `.` by cell. */
export interface GeneratedMap {
  readonly seed: number;
  readonly input: string;
  readonly closing: string;
  readonly board: string;
}

/** All that a generator did, from which each of its checks is judged. */
export interface GeneratorOutput {
  readonly results: readonly GeneratorRun[];
  /**
   * The runs that ended normally, or wrote a whole map before they broke down.
   */
  readonly ended: readonly GeneratorRun[];
  /** The maps that could be read. */
  readonly samples: readonly GeneratedMap[];
  /** Two maps that were made from the same input. */
  readonly repeated?: readonly [GeneratedMap, GeneratedMap];
  /** A run that shows that the program reads n first, and then the seed. */
  readonly backwards?: GeneratorRun;
  /** A run that added its map to the old `map.txt`, instead of replacing it. */
  readonly appending?: GeneratorRun;
}

/** `again` is the map from a second run of one of the requests. */
export function outputOf(
  results: readonly GeneratorRun[],
  again?: GeneratedMap,
): GeneratorOutput {
  const ended = results.filter(({ run }) =>
    !breakdownOf(run) || sampleText(run)
  );
  const samples = ended.flatMap((result) => sampleOf(result) ?? []);
  const first = samples.find(({ input }) => input === again?.input);
  return {
    results,
    ended,
    samples,
    repeated: first && again && [first, again],
  };
}

export const bombsOn = (board: string): number => board.split("*").length - 1;

/** The 90 values of a map, however they are laid out. */
function sampleText({ map = "" }: ProgramRun): string | undefined {
  const digits = map.replace(/\D/g, "");
  return digits.length === cellCount(SIZE) && !/[2-9]/.test(digits)
    ? digits
    : undefined;
}

export function sampleOf(
  { seed, input, closing, run }: GeneratorRun,
): GeneratedMap | undefined {
  const board = sampleText(run)?.replace(/./g, (digit) => ".*"[+digit]);
  return board === undefined ? undefined : { seed, input, closing, board };
}

function failed(
  { seed, mines, input, closing }: GeneratorRun,
  what: string,
  cause: string,
  printed?: string,
): FailedOutcome {
  const detail = `With seed ${seed} and n = ${mines}, ${what}.`;
  return {
    passed: false,
    detail,
    cause,
    evidence: { input, closing, printed },
  };
}

/** A wrong count or range still leaves enough free cells for this many bombs. */
const ALWAYS_FITS = 45;

/**
 * A generator with a wrong count or range hangs on a large n, because it never
 * finds enough free cells. Such a hang costs only the check that explains it.
 */
export function judgeRuns(
  { results }: GeneratorOutput,
  failedChecks: readonly string[] = [],
): CheckOutcome {
  const mayLackCells = failedChecks.some((id) => id !== "format");
  for (const result of results) {
    const breakdown = breakdownOf(result.run);
    if (!breakdown) continue;
    const isExplained = mayLackCells && result.mines > ALWAYS_FITS &&
      result.run.limit === "time";
    if (isExplained) continue;
    const cause = result.run.limit === "time" && result.mines > 1
      ? "some cells can never be drawn, or the loop does not count its bombs"
      : breakdown.cause;
    const printed = lastLines(result.run.errors) || undefined;
    return failed(result, `the program ${breakdown.what}`, cause, printed);
  }
  return { passed: true };
}

export function judgeFormat(
  { ended: results, appending }: GeneratorOutput,
): CheckOutcome {
  if (results.length === 0) {
    return notDecided("the program always stopped before it wrote a map");
  }
  for (const result of results) {
    const { map } = result.run;
    const fault = map === undefined
      ? [
        "no map.txt is written",
        "the file has another name, or the program refuses this number of bombs",
      ]
      : formatFault(map);
    if (!fault) continue;
    const printed = map?.split(LINE_END, SIZE.rows + 2)
      .map((line) => `|${line.slice(0, 60)}|`).join("\n");
    return failed(result, fault[0], fault[1], printed);
  }
  if (appending) {
    return failed(
      appending,
      "a second run adds its map to the end of the old map.txt",
      'the file is opened with "a" instead of "w"',
    );
  }
  return { passed: true };
}

function formatFault(map: string): [string, string] | undefined {
  // A C program on Windows writes CRLF for "\n".
  const lines = map.split(/\r?\n/);
  // The coursework does not ask for a line end after the last row.
  if (lines.at(-1) === "") lines.pop();
  if (lines.length !== SIZE.rows) {
    return [
      `map.txt has ${plural(lines.length, "line")}`,
      "it must have the 9 rows and nothing else",
    ];
  }
  const index = lines.findIndex((line) => !/^([01] ){10}$/.test(line));
  if (index < 0) return;
  return [
    `line ${index + 1} of map.txt is ${quote(lines[index])}`,
    /^([01] ){9}[01]$/.test(lines[index])
      ? "the last value of a row needs a space after it too"
      : "a row is 10 values, 0 or 1, with one space after each",
  ];
}

export function judgeCount(
  { ended: results, backwards }: GeneratorOutput,
): CheckOutcome {
  if (backwards) {
    return failed(
      backwards,
      `the map has ${plural(backwards.seed, "bomb")}`,
      "the program reads the number of bombs first, but the seed comes first",
    );
  }
  let isSeen = false;
  for (const result of results) {
    // The bombs can still be counted in a map of the wrong shape.
    if (!/^[01][01\s,;]*$/.test(result.run.map?.trim() ?? "")) continue;
    const sample = sampleOf(result);
    const bombs = result.run.map!.split("1").length - 1;
    isSeen ||= bombs === result.mines;
    if (bombs === result.mines || !sample) continue;
    const check = failed(
      result,
      `the map has ${plural(bombs, "bomb")}`,
      Math.abs(bombs - result.mines) === 1 && result.mines === 1
        ? "the loop places one bomb too many or too few: check < and <="
        : bombs < result.mines
        ? "a cell that is drawn twice is counted twice"
        : "the map is not filled with 0 first, or the loop runs too often",
    );
    return {
      ...check,
      evidence: { ...check.evidence, actual: sample.board },
    };
  }
  return isSeen ? { passed: true } : notDecided("no map could be read");
}
