import type { Rules } from "../game/mod.ts";
import { LESSONS } from "./cases.ts";
import type { Examiner } from "./examiner.ts";
import type { Fault } from "./finding.ts";
import { keepsInStep, learnTyping, type Understood } from "./learn.ts";
import type { Tally } from "./tally.ts";
import type { Verdict } from "./verdict.ts";

/**
 * Finds how moves are typed. A program that mixes up its coordinates loses one
 * check for it, and is then spoken to in its own way.
 */
export async function learnDialect(
  examiner: Examiner,
  tally: Tally,
): Promise<boolean> {
  const { program, habits } = examiner;
  const revealing = await learnTyping(program, habits, "reveal");
  const flagging = await learnTyping(program, habits, "flag", revealing);
  const reveal = revealing ?? flagging, flag = flagging ?? revealing;
  if (!reveal || !flag) return keepsInStep(program, habits);
  const { hasLead } = reveal;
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
    const dialect = { hasLead, reveal: typing, flag: typing };
    examiner.habits = { ...habits, dialect };
    const attempt = await examiner.attempt(LESSONS[kind]);
    const actual = attempt.findings.find(({ derails }) => derails)?.actual;
    tally.fail({ finding: { ...fault, actual, steps: 1 }, attempt });
    tally.excuse(fault.check);
    break;
  }
  const dialect = { hasLead, reveal: reveal.typing, flag: flag.typing };
  examiner.habits = { ...habits, dialect, question: reveal.question };
  return true;
}

function addressingFault(
  kind: "reveal" | "flag",
  { typing, asksColumnFirst }: Understood,
  labelled: number | undefined,
): Fault | undefined {
  const what = "another cell changes than the one that was named";
  if (typing.isColumnFirst && !asksColumnFirst) {
    return { check: kind, what, cause: "the row and the column are swapped" };
  }
  if (typing.origin === (labelled ?? Math.max(typing.origin, 0))) return;
  return typing.origin === 0
    ? {
      check: "board",
      what,
      cause: "the labels count from 1, the input from 0",
    }
    : { check: kind, what, cause: "the row and the column are off by one" };
}

export async function learnReveal(
  examiner: Examiner,
): Promise<Verdict["reveal"]> {
  const { reach, findings, script } = await examiner.attempt(LESSONS.cascade);
  const last = findings.findLast(({ steps }) => steps === 1);
  if (reach === "end") return last?.check === "hints" ? null : "single";
  if (last?.check === "runs" || (last?.check === "win" && !last.actual)) {
    // A program that breaks down or wins on an empty cell alone was spreading.
    const plain = await examiner.attempt(LESSONS.reveal);
    return plain.reach === "end" ? "cascade" : null;
  }
  const opened = last?.actual?.replace(/[.*]/g, "").length ?? 0;
  return opened > script.steps.length ? "cascade" : null;
}

export async function learnWin(
  examiner: Examiner,
): Promise<Rules["win"] | null> {
  const rules = { ...examiner.rules, win: "cleared" } as const;
  const { reach, findings, script } = await examiner.attempt(
    LESSONS.win,
    rules,
  );
  if (reach === "end") return "cleared";
  const last = findings.at(-1);
  const goesOn = last?.check === "win" && last.steps === script.steps.length;
  return goesOn ? "flagged" : null;
}
