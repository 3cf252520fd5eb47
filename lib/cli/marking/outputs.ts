import { makeMap } from "../../board/mod.ts";
import type { Rules } from "../../game/mod.ts";
import { generateMinefield, RNG_NAMES } from "../../generate/mod.ts";
import {
  CASES,
  fileNamesFor,
  fillGradeSheet,
  type Grade,
  type GradeSheet,
  inputOf,
  PLAIN_DIALECT,
  QUIT,
  rehearse,
  REQUESTS,
  SIZE,
} from "../../marker/mod.ts";
import { lookAt, readInput, writeFile } from "../../platform/mod.ts";
import { decodeText, encodeText, listOf, plural } from "../../text/mod.ts";
import { runPromptGame } from "../../ui/prompt/mod.ts";
import {
  feedbackText,
  gradescopeJson,
  marksCsv,
  summaryOf,
} from "../../ui/reports/mod.ts";
import { tell } from "../command.ts";

const write = (path: string, text: string): void =>
  writeFile(path, encodeText(text));

export function writeOne(folder: string, grade: Grade): void {
  write(`${folder}/feedback.txt`, feedbackText(grade));
  write(`${folder}/results.json`, gradescopeJson(grade));
}

export function writeClass(folder: string, grades: readonly Grade[]): void {
  write(`${folder}/marks.csv`, marksCsv(grades));
  for (const [index, name] of fileNamesFor(grades).entries()) {
    write(`${folder}/feedback/${name}.txt`, feedbackText(grades[index]));
    write(
      `${folder}/gradescope/${name}/results.json`,
      gradescopeJson(grades[index]),
    );
  }
  tell(`Wrote marks.csv, feedback/ and gradescope/ in ${folder}`);
}

/** A teacher types grades into the filled sheet, and a second run must not cost them. */
async function keepIfDifferent(path: string, text: string): Promise<void> {
  if (!lookAt(path)?.isFile) return;
  const old = await readInput(path);
  if (decodeText(old) === decodeText(encodeText(text))) return;
  const copy = (number: number): string =>
    path.replace(/(\.csv)?$/, `-old-${number}$1`);
  let number = 1;
  while (lookAt(copy(number))) number++;
  writeFile(copy(number), old);
  tell(`The last ${path} was different; it is kept as ${copy(number)}`);
}

export async function writeSheet(
  path: string,
  sheet: GradeSheet,
  grades: readonly Grade[],
): Promise<void> {
  const { text, filled, unlisted } = fillGradeSheet(sheet, grades, summaryOf);
  await keepIfDifferent(path, text);
  write(path, text);
  const scale = sheet.outOf
    ? `, out of ${sheet.outOf}`
    : ", not scaled: it gives no maximum";
  tell(`Wrote ${path} for ${sheet.system}: ${plural(filled, "grade")}${scale}`);
  if (unlisted.length === 0) return;
  const names = listOf(unlisted.map(({ name }) => name), "and");
  tell(`The sheet has no row with the number of ${names}.`);
}

/** Each case with the transcript of our own game. Gives how many there are. */
export async function writeGameCases(
  folder: string,
  rules: Rules,
): Promise<number> {
  const cases = CASES.filter(({ counts }) => !counts);
  for (const probe of cases) {
    const { steps, games } = rehearse(probe, rules);
    const input = inputOf(steps, PLAIN_DIALECT) +
      (games.at(-1)!.status === "playing" ? QUIT : "");
    const lines = input.split("\n");
    let output = "";
    await runPromptGame(games[0], {
      colour: false,
      width: () => undefined,
      write: (text) => output += text,
      readLine: () => Promise.resolve(lines.shift() ?? null),
    });
    write(`${folder}/${probe.name}.map`, makeMap(probe.field));
    write(`${folder}/${probe.name}.in`, input);
    write(`${folder}/${probe.name}.out`, output);
  }
  return cases.length;
}

/** Each input with the map that it gives under each of mapgen's generators. */
export function writeGeneratorCases(folder: string): number {
  for (const [seed, mines] of REQUESTS) {
    const stem = `${folder}/seed-${seed}-n-${mines}`;
    write(`${stem}.in`, `${seed}\n${mines}\n`);
    for (const rng of RNG_NAMES) {
      const field = generateMinefield({ ...SIZE, mines }, BigInt(seed), {
        rng,
      });
      write(`${stem}.${rng}.map`, makeMap(field));
    }
  }
  return REQUESTS.length;
}
