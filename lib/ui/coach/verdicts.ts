import type { Cell } from "../../board/mod.ts";
import {
  type CellProof,
  DIFFICULTY,
  Lettering,
  type Moment,
  momentAt,
  patternName,
  proofRemarks,
  type Remark,
  type ReviewedMove,
  reviewMove,
  upToTarget,
  type Verdict,
} from "../../coach/mod.ts";
import type { GameRecord } from "../../game/mod.ts";
import type { Mode } from "../../session/mod.ts";
import { listOf } from "../../text/mod.ts";
import { percent, seconds } from "../wording.ts";
import { guessText } from "./guess_verdicts.ts";

/** A move's grade in a few words. With a proof, it also names the pattern. */
export function verdictText(
  { verdict, risk, judgement, unavoidable }: ReviewedMove,
  proof?: CellProof,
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
): Remark[] {
  const { view, proof } = moment, letters = new Lettering(view);
  const lead = moment.kind === "pause"
    ? { text: pauseText(moment.proof, moment.taken), marks: [] }
    : remarkOnMove(moment.reviewed, proof, letters);
  const isNamed = moment.kind === "pause" ||
    moment.reviewed.verdict === "needless";
  return [lead, ...proof ? proofRemarks(view, proof, letters, isNamed) : []];
}

/**
 * What the coach says when a game is lost: the verdict on the last move, and
 * the reasoning up to the cell that it proves.
 */
export function lossRemarks(
  record: GameRecord,
  mode: Mode = "classic",
): { verdict: Verdict; remarks: Remark[] } {
  const last = reviewMove(record, record.moves.length - 1, mode)!;
  const { verdict } = last;
  const [lead, ...reasons] = upToTarget(
    momentRemarks(momentAt(last, "fatal")),
  );
  const rule = mode === "strict" && verdict === "needless"
    ? " In strict mode such a guess always loses."
    : "";
  return {
    verdict,
    remarks: [{ ...lead, text: lead.text + rule }, ...reasons],
  };
}

function pauseText({ key }: CellProof, taken: CellProof | undefined): string {
  const isDetour = taken &&
    DIFFICULTY[taken.key.pattern] > DIFFICULTY[key.pattern];
  return `You could have found a safe cell with ${patternName(key)}${
    isDetour ? `. Your next move needed ${patternName(taken.key)}` : ""
  }.`;
}

function remarkOnMove(
  reviewed: ReviewedMove,
  proof: CellProof | undefined,
  letters: Lettering,
): Remark {
  const { move, cell, verdict, wrongFlags } = reviewed;
  const isChord = move.kind === "chord";
  const played: Cell[] = wrongFlags.length > 0
    ? wrongFlags.map((flag) => flag.cell)
    : [cell];
  const say = letters.cells(played, "played");
  const grade = verdictText(reviewed);
  const placed = listOf(wrongFlags.map(({ index }) => `${index + 1}`), "and");
  const what = wrongFlags.length === 1
    ? `The flag on ${say}, placed at move ${placed}, was wrong. The chord on it was ${grade}.`
    : wrongFlags.length > 1
    ? `The flags on ${say}, placed at moves ${placed}, were wrong. The chord on them was ${grade}.`
    : `${isChord ? "The chord that opened" : "Opening"} ${say} was ${grade}.`;
  const way = verdict === "needless" && proof
    ? `You could have found a safe cell with ${patternName(proof.key)}.`
    : "";
  const sentences = [what, guessText(reviewed, letters), way];
  return letters.remark(sentences.filter(Boolean).join(" "));
}
