// @ts-nocheck: tests carry no annotations
import { quickDraw } from "../../lib/generate/rng.ts";
import { markGame } from "../../lib/marker/judge/game/mark_game.ts";
import { DEFAULT_RUBRIC, gradeOf } from "../../lib/marker/rubric.ts";
import { StudentProgram } from "../../lib/marker/run/student_program.ts";
import { FAULTS, randomStyle, student } from "./student.ts";

/** The grade of a game that a `Runner` plays. */
export const mark = async (runner) =>
  gradeOf(
    { name: "a" },
    await markGame(new StudentProgram(runner, 1000)),
    DEFAULT_RUBRIC,
  );

export const idsWith = ({ checks }, passed) =>
  checks.filter((check) => check.passed === passed).map(({ id }) => id);

/** A random style that allows these faults. */
export function styleFor(seed, faults) {
  const needs = faults.map((fault) => FAULTS[fault][1]);
  return Object.assign(randomStyle(quickDraw(BigInt(seed))), ...needs);
}

/** Random faults of different checks, whose styles do not contradict. */
export function randomFaults(seed, count) {
  const draw = quickDraw(BigInt(-seed)), names = Object.keys(FAULTS);
  const faults = [];
  while (faults.length < count) {
    const name = names[draw(names.length)], [id, needs = {}] = FAULTS[name];
    const fits = faults.every((other) => {
      const [otherId, otherNeeds = {}] = FAULTS[other];
      // A board that always shows its bombs shows them all at a loss too.
      const cancels = `${[name, other].sort()}` === "one-bomb,shows-bombs";
      return otherId !== id && !cancels &&
        Object.entries(needs).every(([key, value]) =>
          !(key in otherNeeds) || otherNeeds[key] === value
        );
    });
    if (fits) faults.push(name);
  }
  return faults;
}

/**
 * The checks that a fault makes impossible to see, however the game is played.
 * A win that needs flags needs them on every bomb.
 */
function hiddenBy(fault, { needsFlags }) {
  const flaggedWin = needsFlags ? ["win"] : [];
  return {
    "floods-on-refusal": ["invalid-location"],
    "hangs-on-unflag": ["unflag"],
    "flag-ignored": ["unflag", "flags-left", ...flaggedWin],
    "flag-not-written": ["unflag", "flags-left", ...flaggedWin],
    "flag-not-drawn": ["unflag"],
    "refuses-last-column": flaggedWin,
    "flag-explodes": flaggedWin,
  }[fault] ?? [];
}

/** What is wrong with the mark of a simulated student. It should be nothing. */
export async function wrongMarks(style, faults) {
  const grade = await mark(student(style, ...faults));
  const guilty = faults.map((fault) => FAULTS[fault][0]);
  const hidden = faults.flatMap((fault) => hiddenBy(fault, style));
  // One fault can stop the games that would show another. The second check may
  // then pass on what could be tested, but the grade must say so.
  const masked = grade.checks.filter(({ id, isPartlyTested }) =>
    faults.length > 1 && guilty.includes(id) && isPartlyTested
  ).map(({ id }) => id);
  const wrong = grade.checks.filter(({ id }) => !masked.includes(id)).filter((
    { id, passed },
  ) =>
    guilty.includes(id)
      ? passed || (passed === null && faults.length === 1)
      : !passed && !hidden.includes(id)
  ).map(({ id, passed, detail }) => `${id} is ${passed}: ${detail}`);
  if (grade.doubt) return faults.length < 2 ? [grade.doubt, ...wrong] : [];
  if (masked.includes("reveal")) return wrong;
  const bonus = (style.cascades ? 10 : 0) + (style.needsFlags ? 0 : 5);
  const earned = bonus -
    (style.cascades &&
        (guilty.includes("reveal") || faults.includes("hangs-in-cascade"))
      ? 10
      : 0) -
    (!style.needsFlags && !idsWith(grade, true).includes("win") ? 5 : 0);
  if (grade.bonus !== earned) {
    wrong.push(`the bonus is ${grade.bonus}, not ${earned}`);
  }
  return wrong;
}
