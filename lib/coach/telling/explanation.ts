import type { Cell } from "../../board/mod.ts";
import type { VisibleBoard } from "../patterns/clues.ts";
import type { Deduction } from "../patterns/deduction.ts";
import type { CellProof } from "../cell_proof.ts";
import { proofStepsOf } from "../proofs/pattern_proof.ts";
import {
  isImpossible,
  outcomeOf,
  type ProofStep,
  type Supposition,
} from "../proofs/steps.ts";
import { countRemarks } from "./count_sentences.ts";
import { cornerRemarks, numberText } from "./number_sentences.ts";
import { byCount, Phrases } from "./phrases.ts";
import { Lettering, type Remark } from "./remarks.ts";

/**
 * A deduction's name for use inside a sentence, such as `a reduced 1-2` or `a
 * hole`.
 */
export function patternName(
  { pattern, variant, givenMines }: Deduction,
): string {
  const reduced = givenMines.length > 0 ? "reduced " : "";
  switch (pattern) {
    case "basic":
      return "a single number";
    case "chain":
      return "a chain";
    case "count":
      return variant === "every layout" ? "a long chain" : "mine counting";
    default:
      return `a ${reduced}${(pattern === "corner" && variant) || pattern}`;
  }
}

/** Tells the proof of a deduction, one step in each remark. */
export function deductionRemarks(
  view: VisibleBoard,
  deduction: Deduction,
  letters: Lettering = new Lettering(view),
): Remark[] {
  const known = new Map(deduction.given.map((cell) => [cell, false]));
  for (const cell of deduction.givenMines) known.set(cell, true);
  const say = new Phrases(view, letters, known);
  if (deduction.pattern === "corner") return cornerRemarks(say, deduction);
  const steps = proofStepsOf(view, deduction);
  if (!steps) return [unprovedRemark(letters, deduction)];
  const [first, ...twins] = steps;
  if (!("suppose" in first)) return stepRemarks(say, steps);
  // Further suppositions repeat the first one for other cells.
  const remarks = stepRemarks(say, [first]);
  const cells = twins.map((twin) => (twin as Supposition).suppose);
  return cells.length === 0
    ? remarks
    : [...remarks, twinRemark(letters, cells, !first.mine)];
}

function stepRemarks(say: Phrases, steps: readonly ProofStep[]): Remark[] {
  const { letters, known } = say;
  return steps.flatMap((step, index) => {
    const isFirst = index === 0 && letters.pinned.length === 0;
    const lead = isImpossible(step) ? "But now " : isFirst ? "" : "Then ";
    const remarks = "suppose" in step
      ? suppositionRemarks(say, step)
      : "groups" in step
      ? countRemarks(say, step)
      : [letters.remark(lead + numberText(say, step))];
    const { safe, mined } = outcomeOf(step);
    for (const cell of safe) known.set(cell, false);
    for (const cell of mined) known.set(cell, true);
    return remarks;
  });
}

function suppositionRemarks(
  say: Phrases,
  { suppose, mine, steps }: Supposition,
): Remark[] {
  const { letters } = say, isInner = letters.pinned.length > 0;
  const name = letters.cells([suppose], "subject");
  const supposed = mine ? "a mine" : "safe";
  letters.pinned.push(suppose);
  const remarks = [
    letters.remark(
      `${isInner ? "Suppose also that" : "Suppose"} ${name} is ${supposed}.`,
    ),
    ...stepRemarks(say.supposing(suppose, mine), steps).map((remark) => ({
      ...remark,
      supposing: [`${name} is ${supposed}`, remark.supposing].filter(Boolean)
        .join(" and "),
    })),
  ];
  letters.pinned.pop();
  const opposite = mine ? say.areSafe([suppose]) : say.areMines([suppose]);
  const still = isInner
    ? `, as long as we suppose the same about ${
      letters.cells(letters.pinned, "subject")
    }`
    : "";
  const end = `That is impossible. So ${name} cannot be ${supposed}, ` +
    `which means that ${opposite}${still}.`;
  return [...remarks, letters.remark(end)];
}

/** More cells than this share one letter. */
const MOST_LETTERED = 6;

function twinRemark(
  letters: Lettering,
  cells: readonly Cell[],
  areMines: boolean,
): Remark {
  const role = areMines ? "mine" : "safe";
  const names = cells.length > MOST_LETTERED
    ? letters.group(cells, role)
    : letters.cells(cells, role);
  const verdict = areMines
    ? byCount(cells.length, "it is a mine", "they are mines")
    : byCount(cells.length, "it is safe", "they are safe");
  return letters.remark(`The same steps work for ${names}, so ${verdict} too.`);
}

function unprovedRemark(
  letters: Lettering,
  { safe, mined }: Deduction,
): Remark {
  const outcome = [
    mined.length > 0 && `a mine in ${letters.group(mined, "mine")}`,
    safe.length > 0 && `no mine in ${letters.group(safe, "safe")}`,
  ].filter(Boolean).join(", and ");
  return letters.remark(
    `Every way to place the mines has ${outcome}. The search for a ` +
      "step-by-step proof reached its work limit, so none is shown.",
  );
}

/** A player is unlikely to read more earlier steps than this. */
const MOST_EARLIER = 5;
/** With more steps than this before a pattern, the pattern is told first. */
const MOST_BEFORE_PATTERN = 2;

/** Whether a proof is short enough to be told in order. */
export function isToldInOrder({ steps, key }: CellProof): boolean {
  return steps.indexOf(key) <=
    (key.pattern === "basic" ? MOST_EARLIER : MOST_BEFORE_PATTERN);
}

/**
 * Tells why a cell is certain. A long proof starts with its hardest pattern and
 * goes on to the cell. Then it adds the steps that found the known cells. If
 * the caller has just named that pattern, it is not named again.
 */
export function proofRemarks(
  view: VisibleBoard,
  proof: CellProof,
  letters: Lettering = new Lettering(view),
  isNamed = false,
): Remark[] {
  const { steps, key, cell } = proof;
  const start = isToldInOrder(proof) ? 0 : steps.indexOf(key);
  const tell = (step: Deduction, lead: string): Remark[] => {
    const [first, ...rest] = deductionRemarks(view, step, letters);
    const name = step.pattern === "basic" ||
        (isNamed && step === key && step === steps[start])
      ? ""
      : step.pattern === "count"
      ? "Now count the mines. "
      : `This is ${patternName(step)}. `;
    return [{ ...first, text: lead + name + first.text }, ...rest];
  };
  const onward = steps.slice(start).flatMap((step) => tell(step, ""));
  // The last step of a pattern may be about other cells than this one.
  const isMarked = onward.at(-1)!.marks.some((mark) =>
    mark.cell === cell && (mark.role === "safe" || mark.role === "mine")
  );
  const isMine = steps.at(-1)!.mined.includes(cell);
  const last = isMarked ? onward.pop()! : letters.remark(
    `So these steps show that ${
      letters.cells([cell], isMine ? "mine" : "safe")
    } is ${isMine ? "a mine" : "safe"}.`,
  );
  // A count uses every known mine, and those are too many to go through.
  const used = new Set(
    steps.slice(start).flatMap((step) =>
      step.pattern === "count" ? [] : step.given
    ),
  );
  const earlier = steps.slice(0, start)
    .filter(({ safe, mined }) => [...safe, ...mined].some((c) => used.has(c)))
    .slice(-MOST_EARLIER)
    .flatMap((step) => tell(step, "An earlier step: "));
  return [...onward, { ...last, target: cell }, ...earlier];
}

/**
 * Keeps the remarks up to the one that proves their cell. Those after it only
 * explain earlier steps.
 */
export function upToTarget(remarks: readonly Remark[]): Remark[] {
  const last = remarks.findLastIndex(({ target }) => target !== undefined);
  return remarks.slice(0, Math.max(last, 0) + 1);
}
