import type { Rules } from "../../../game/mod.ts";
import type { Assessment } from "../../assessment.ts";
import { LEARNING_CASES, WIN_WITH_TEN_BOMBS } from "./cases.ts";
import type { Examiner } from "./examiner.ts";
import type { GameFault } from "./fault.ts";
import {
  type AcceptedTyping,
  ADDRESSINGS,
  keepsInStep,
  learnMoveTyping,
} from "./learn_typing.ts";
import type { CaseResults } from "./results.ts";
import type { MoveCommand } from "./script.ts";

/**
 * Finds how moves must be typed, and tells whether it found a way. A program
 * that mixes up its coordinates loses one check for that. We then type its
 * moves as it expects them, so that the other checks can be tried.
 */
export async function learnGameTyping(
  examiner: Examiner,
  results: CaseResults,
): Promise<boolean> {
  const { program, habits } = examiner;
  const revealing = await learnMoveTyping(program, habits, "reveal");
  const flagging = await learnMoveTyping(program, habits, "flag", revealing);
  const reveal = revealing ?? flagging, flag = flagging ?? revealing;
  if (!reveal || !flag) return keepsInStep(program, habits);
  const labelled = habits.layout.rowOrigin;
  for (
    const [kind, found] of [["reveal", revealing], ["flag", flagging]] as const
  ) {
    const fault = found && addressingFault(kind, found, labelled);
    if (!fault) continue;
    const typing = {
      ...found.typing,
      origin: labelled ?? 0,
      isColumnFirst: false,
    };
    const gameTyping = { ...habits.gameTyping, reveal: typing, flag: typing };
    examiner.habits = { ...habits, gameTyping };
    const attempt = await examiner.attempt(LEARNING_CASES[kind]);
    const actual = attempt.findings.find(({ derails }) => derails)?.actual;
    results.fail({ finding: { ...fault, actual, steps: 1 }, attempt });
    results.blameForBounds(fault.check);
    break;
  }
  const gameTyping = {
    ...habits.gameTyping,
    reveal: reveal.typing,
    flag: flag.typing,
  };
  examiner.habits = {
    ...habits,
    gameTyping,
    question: reveal.question,
    usualText: reveal.text + flag.text,
  };
  await learnUnflagAddressing(examiner, results, flag);
  return true;
}

/**
 * Un-Flag nearly always reads a location as Flag does. But only one of the two
 * may have its coordinates mixed up.
 */
async function learnUnflagAddressing(
  examiner: Examiner,
  results: CaseResults,
  flag: AcceptedTyping,
): Promise<void> {
  const attempt = await examiner.attempt(LEARNING_CASES.unflag);
  const wrong = attempt.findings.find(({ derails }) => derails);
  if (wrong?.check !== "unflag" || attempt.seen.has("unflag")) return;
  const { habits } = examiner;
  for (const addressing of ADDRESSINGS) {
    const typing = { ...flag.typing, ...addressing };
    examiner.habits = {
      ...habits,
      gameTyping: { ...habits.gameTyping, unflag: typing },
    };
    const { seen } = await examiner.attempt(LEARNING_CASES.unflag);
    if (!seen.has("unflag")) continue;
    const fault = addressingFault(
      "unflag",
      { ...flag, typing },
      habits.layout.rowOrigin,
    );
    if (fault && !results.isBlamingForBounds) {
      results.fail({ finding: { ...wrong, cause: fault.cause }, attempt });
      results.blameForBounds("unflag");
    }
    return;
  }
  examiner.habits = habits;
}

function addressingFault(
  kind: MoveCommand,
  { typing, asksColumnFirst }: AcceptedTyping,
  labelled: number | undefined,
): GameFault | undefined {
  const what = "the wrong cell changes";
  if (typing.isColumnFirst && !asksColumnFirst) {
    return { check: kind, what, cause: "the row and the column are swapped" };
  }
  if (typing.origin === (labelled ?? Math.max(typing.origin, 0))) return;
  return typing.origin === 0
    ? {
      check: "board",
      what,
      cause:
        "the board counts rows and columns from 1, but the input counts them from 0",
    }
    : {
      check: kind,
      what,
      cause: "the row and the column are both wrong by 1",
    };
}

export async function learnReveal(
  examiner: Examiner,
): Promise<Assessment["reveal"]> {
  const { reach, findings, script } = await examiner.attempt(
    LEARNING_CASES.cascade,
  );
  const last = findings.findLast(({ steps }) => steps === 1);
  if (reach === "end") return last?.check === "hints" ? null : "single";
  if (last?.check === "runs" || (last?.check === "win" && !last.actual)) {
    // A program that crashes, hangs or wins only when an empty cell is opened
    // must have been running a cascade.
    const plain = await examiner.attempt(LEARNING_CASES.reveal);
    return plain.reach === "end" ? "cascade" : null;
  }
  const opened = last?.actual?.replace(/[.*]/g, "").length ?? 0;
  return opened > script.steps.length ? "cascade" : null;
}

/**
 * Opens every safe cell, and sees whether the game ends. A program that expects
 * ten bombs wins on no other map, so such a map is tried too.
 */
export async function learnWin(
  examiner: Examiner,
): Promise<Rules["win"] | null> {
  const rules = { ...examiner.rules, win: "cleared" } as const;
  let goesOn = false;
  for (const testCase of [LEARNING_CASES.win, WIN_WITH_TEN_BOMBS]) {
    const { seen, findings, script, lastTurn } = await examiner.attempt(
      testCase,
      rules,
    );
    if (seen.has("win")) return "cleared";
    const last = findings.at(-1);
    if (last?.check !== "win" || last.steps !== script.steps.length) continue;
    // A game that ends here with the wrong message still follows this rule.
    if (!lastTurn.goesOn) return "cleared";
    goesOn = true;
  }
  return goesOn ? "flagged" : null;
}
