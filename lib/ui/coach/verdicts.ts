import type { Cell } from "../../board/mod.ts";
import {
  DIFFICULTY,
  type Moment,
  momentAt,
  type Proof,
  type ReviewedMove,
  reviewMove,
  type Verdict,
} from "../../coach/mod.ts";
import type { GameRecord } from "../../game/mod.ts";
import type { Mode } from "../../session/mod.ts";
import { listOf } from "../../text/mod.ts";
import { capitalised, percent, seconds } from "../wording.ts";
import { patternName } from "./explanation.ts";
import { guessRemark } from "./guess_verdicts.ts";
import { proofRemarks, upToTarget } from "./hints.ts";
import type { CellDescriber, Remark } from "./remarks.ts";

/** A move's grade in a few words. With a proof, it also names the pattern. */
export function verdictText(
  { verdict, risk, judgement, unavoidable }: ReviewedMove,
  proof?: Proof,
): string {
  if (unavoidable) return `an unavoidable guess, ${percent(risk)} risk`;
  const by = proof ? `, by ${patternName(proof.key)}` : "";
  switch (verdict) {
    case "first":
      return "the first move";
    case "certain":
      return `certain${by}`;
    case "blunder":
      return `a blunder: sure to hit a mine${by}`;
    case "needless":
      return `a needless guess, ${percent(risk)} risk`;
    case "needed": {
      const isEstimate = judgement.kind === "needed" && !judgement.exact;
      return `a needed guess, ${percent(risk)} risk${
        isEstimate ? " (estimated)" : ""
      }`;
    }
  }
}

export function momentTitle(moment: Moment): string {
  if (moment.kind === "pause") {
    return `A pause of ${seconds(moment.milliseconds)}`;
  }
  return {
    fatal: "The fatal move",
    needless: "A needless guess",
    poor: "A poor guess",
  }[moment.kind];
}

/**
 * Says what happened at a moment, and then gives the reasoning that the player
 * could have used.
 */
export function momentRemarks(
  moment: Moment,
  describe: CellDescriber,
): Remark[] {
  const { view, proof } = moment;
  const lead = moment.kind === "pause"
    ? { text: pauseText(moment.proof, moment.taken), marks: {} }
    : remarkOnMove(moment.reviewed, proof, describe);
  return [lead, ...proof ? proofRemarks(view, proof, describe) : []];
}

/**
 * What the coach says when a game is lost: the verdict on the last move, and
 * the reasoning up to the cell that it proves.
 */
export function lossRemarks(
  record: GameRecord,
  describe: CellDescriber,
  mode: Mode = "classic",
): { verdict: Verdict; remarks: Remark[] } {
  const last = reviewMove(record, record.moves.length - 1, mode)!;
  const { verdict } = last;
  const [lead, ...reasons] = upToTarget(
    momentRemarks(momentAt(last, "fatal"), describe),
  );
  const rule = mode === "strict" && verdict === "needless"
    ? " In strict mode such a guess always loses."
    : "";
  return {
    verdict,
    remarks: [{ ...lead, text: lead.text + rule }, ...reasons],
  };
}

function pauseText({ key }: Proof, taken: Proof | undefined): string {
  const isDetour = taken &&
    DIFFICULTY[taken.key.pattern] > DIFFICULTY[key.pattern];
  return `${capitalised(patternName(key))} was waiting${
    isDetour ? `, while the next move took ${patternName(taken.key)}` : ""
  }.`;
}

function remarkOnMove(
  reviewed: ReviewedMove,
  proof: Proof | undefined,
  describe: CellDescriber,
): Remark {
  const { view, move, cell, verdict, wrongFlags } = reviewed;
  const isChord = move.kind === "chord";
  const played: Cell[] = wrongFlags.length > 0
    ? wrongFlags.map((flag) => flag.cell)
    : [cell];
  const say = describe("played", played, view);
  const grade = verdictText(reviewed);
  const placed = listOf(wrongFlags.map(({ index }) => `${index + 1}`), "and");
  const what = wrongFlags.length === 1
    ? `The flag on ${say}, placed at move ${placed}, was wrong. The chord on it was ${grade}.`
    : wrongFlags.length > 1
    ? `The flags on ${say}, placed at moves ${placed}, were wrong. The chord on them was ${grade}.`
    : `${isChord ? "The chord that opened" : "Opening"} ${say} was ${grade}.`;
  const way = verdict === "needless" && proof
    ? `${capitalised(patternName(proof.key))} gave a safe cell.`
    : "";
  const { text, marks } = guessRemark(reviewed, describe);
  return {
    text: [what, way, text].filter(Boolean).join(" "),
    marks: { played, ...marks },
  };
}
