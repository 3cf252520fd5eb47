import { cellCount } from "../board/mod.ts";
import { LINE_END, plural, quote } from "../text/mod.ts";
import { bombsOn, judgeAlgorithm, type Sample } from "./algorithm.ts";
import { breakdownOf, type Program, type Run } from "./program.ts";
import { SIZE } from "./script.ts";
import { lastLines } from "./transcript.ts";
import { type Check, passed, undecided, type Verdict } from "./verdict.ts";

/** Seeds and bomb counts, the smallest first so that evidence is short. */
export const REQUESTS = [
  [42, 1],
  [7, 1],
  [2025, 3],
  [42, 10],
  [7, 10],
  [31337, 12],
  [42, 45],
  [123456, 80],
  [5, 90],
] as const;
/** The request that is made twice: enough bombs that chance cannot repeat them. */
const REPEATED = 3;
/** A request whose whole seed is lost to a wait for Enter, so that it shows. */
const ONE_DIGIT = 1;
/** For a program that waits for Enter at its end. */
const ENTERS = "\n\n\n";

interface Result {
  readonly seed: number;
  readonly mines: number;
  readonly input: string;
  readonly run: Run;
}

/** A line each or both on one line, and perhaps an Enter first. */
const TYPINGS = ["", "\n"].flatMap((lead) =>
  ["\n", " "].map((separator) => ({ lead, separator }))
);
type Typing = typeof TYPINGS[number];

async function ask(
  program: Program,
  index: number,
  { lead, separator }: Typing,
  { tail = ENTERS, isPatient = false } = {},
): Promise<Result> {
  const [seed, mines] = REQUESTS[index];
  const input = `${lead}${seed}${separator}${mines}\n`;
  const run = await program.run(input + tail, undefined, isPatient);
  return { seed, mines, input, run };
}

/** The way of typing that gives the right count, or else any map. */
async function learnTyping(program: Program): Promise<Typing> {
  let answered: Typing | undefined;
  for (const typing of TYPINGS) {
    const result = await ask(program, ONE_DIGIT, typing);
    const sample = sampleOf(result);
    if (sample && bombsOn(sample.board) === result.mines) return typing;
    if (result.run.map) answered ??= typing;
  }
  return answered ?? TYPINGS[0];
}

export async function markGenerator(program: Program): Promise<Verdict> {
  const typing = await learnTyping(program);
  const results: Result[] = [];
  for (const index of REQUESTS.keys()) {
    results.push(await ask(program, index, typing));
  }
  // By now its pace is known: one hang must stand up to the whole time limit.
  for (const index of REQUESTS.keys()) {
    results[index] = await ask(program, index, typing, { isPatient: true });
    if (results[index].run.limit === "time") break;
  }
  const again = sampleOf(
    await ask(program, REPEATED, typing, { tail: `${ENTERS}\n` }),
  );

  const ended = results.filter(({ run }) =>
    !breakdownOf(run) || sampleText(run)
  );
  const samples = ended.flatMap((result) => sampleOf(result) ?? []);
  const first = samples.find(({ input }) => input === again?.input);
  const format = judgeFormat(ended), count = judgeCount(ended);
  const algorithm = isReadBackwards(samples)
    ? undecided("algorithm", 'the fault in "count" hides it')
    : judgeAlgorithm(samples, first && again && [first, again]);
  const fault = [format, count, algorithm].find(({ passed }) =>
    passed === false
  );
  const checks = [judgeRuns(results, fault), format, count, algorithm];
  const isUnknown = algorithm.passed === null && !fault &&
    samples.length === results.length;
  const doubt = isUnknown
    ? "its random numbers are from an unknown library"
    : count.passed === null
    ? "no map could be read"
    : undefined;
  return { kind: "generator", reveal: null, win: null, checks, doubt };
}

/** The 90 values of a map, however they are laid out. */
function sampleText({ map = "" }: Run): string | undefined {
  const digits = map.replace(/\D/g, "");
  return digits.length === cellCount(SIZE) && !/[2-9]/.test(digits)
    ? digits
    : undefined;
}

function sampleOf({ seed, input, run }: Result): Sample | undefined {
  const board = sampleText(run)?.replace(/./g, (digit) => ".*"[+digit]);
  return board === undefined ? undefined : { seed, input, board };
}

function failed(
  id: Check["id"],
  { seed, mines, input }: Result,
  what: string,
  cause: string,
  printed?: string,
): Check {
  const detail = `With seed ${seed} and n = ${mines}, ${what}.`;
  return { id, passed: false, detail, cause, evidence: { input, printed } };
}

function isReadBackwards(samples: readonly Sample[]): boolean {
  const small = samples.filter(({ seed }) => seed <= cellCount(SIZE));
  return small.length > 2 &&
    small.every(({ seed, board }) => bombsOn(board) === seed);
}

/** `fault`: with a wrong count or range, a large n never finds enough free cells. */
function judgeRuns(results: readonly Result[], fault?: Check): Check {
  for (const result of results) {
    const breakdown = breakdownOf(result.run);
    if (!breakdown) continue;
    if (fault && result.run.limit === "time") {
      return undecided(
        "runs",
        `it hangs, as the fault in "${fault.id}" would make it`,
      );
    }
    const cause = result.run.limit === "time" && result.mines > 1
      ? "some cells can never be drawn, or the loop does not count its bombs"
      : breakdown.cause;
    const printed = lastLines(result.run.errors) || undefined;
    return failed(
      "runs",
      result,
      `the program ${breakdown.what}`,
      cause,
      printed,
    );
  }
  return passed("runs");
}

function judgeFormat(results: readonly Result[]): Check {
  if (results.length === 0) {
    return undecided("format", 'the fault in "runs" hides it');
  }
  for (const result of results) {
    const { map } = result.run;
    const fault = map === undefined
      ? [
        "no map.txt is written",
        "the file has another name, or this n is refused",
      ]
      : formatFault(map);
    if (!fault) continue;
    const printed = map?.split(LINE_END, SIZE.rows + 2)
      .map((line) => `|${line.slice(0, 60)}|`).join("\n");
    return failed("format", result, fault[0], fault[1], printed);
  }
  return passed("format");
}

function formatFault(map: string): [string, string] | undefined {
  // A C program on Windows writes CRLF for "\n".
  const lines = map.split(/\r?\n/);
  const isEnded = lines.at(-1) === "";
  if (isEnded) lines.pop();
  if (lines.length !== SIZE.rows) {
    return [
      `map.txt has ${plural(lines.length, "line")}`,
      "it must have the 9 rows and nothing else",
    ];
  }
  const index = lines.findIndex((line) => !/^([01] ){10}$/.test(line));
  if (index < 0) {
    return isEnded
      ? undefined
      : ["the last line has no line end", "every row ends with a newline"];
  }
  return [
    `line ${index + 1} of map.txt is ${quote(lines[index])}`,
    /^([01] ){9}[01]$/.test(lines[index])
      ? "the last value of a row needs a space after it too"
      : "a row is 10 values, 0 or 1, with one space after each",
  ];
}

function judgeCount(results: readonly Result[]): Check {
  let isSeen = false;
  for (const result of results) {
    // A map of the wrong shape still shows its count.
    if (!/^[01][01\s,;]*$/.test(result.run.map?.trim() ?? "")) continue;
    const sample = sampleOf(result);
    const bombs = result.run.map!.split("1").length - 1;
    isSeen ||= bombs === result.mines;
    if (bombs === result.mines || !sample) continue;
    const check = failed(
      "count",
      result,
      `the map has ${plural(bombs, "bomb")}`,
      Math.abs(bombs - result.mines) === 1 && result.mines === 1
        ? "the loop runs once too often, or once too seldom"
        : bombs < result.mines
        ? "a cell that is drawn twice is counted twice"
        : "n is read before the seed, or the map is not cleared first",
    );
    return {
      ...check,
      evidence: { input: result.input, actual: sample.board },
    };
  }
  return isSeen ? passed("count") : undecided("count", "no map could be read");
}
