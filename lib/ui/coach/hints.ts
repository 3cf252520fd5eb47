import type { View } from "../../board/mod.ts";
import type { Hint, Proof } from "../../coach/mod.ts";
import { capitalised, percent } from "../wording.ts";
import { explanationOf, numberMarks, patternName } from "./explanation.ts";
import type { CellDescriber, Remark } from "./remarks.ts";

/** A player is unlikely to read more steps than this. */
const MOST_STEPS = 6;

/**
 * Explains a proof. It starts with the hardest pattern and goes on to the
 * proved cell. Then it goes back through the earlier steps that the pattern
 * depends on.
 */
export function proofRemarks(
  view: View,
  { steps, key, cell }: Proof,
  describe: CellDescriber,
): Remark[] {
  const at = steps.indexOf(key);
  const onward = steps.slice(at + 1).slice(1 - MOST_STEPS);
  const startingWith = (lead: string) => (step: typeof key): Remark => {
    const { text, marks } = explanationOf(view, step, describe);
    const settles = step.safe.includes(cell) || step.mined.includes(cell);
    return { text: lead + text, marks, target: settles ? cell : undefined };
  };
  return [
    startingWith("")(key),
    ...onward.map(startingWith("Next: ")),
    ...steps.slice(0, at).slice(-MOST_STEPS).reverse().map(
      startingWith("Before that: "),
    ),
  ].slice(0, MOST_STEPS);
}

/**
 * Keeps the remarks up to the one that proves their cell. Those after it only
 * explain earlier steps.
 */
export function upToTarget(remarks: readonly Remark[]): Remark[] {
  const last = remarks.findLastIndex(({ target }) => target !== undefined);
  return remarks.slice(0, Math.max(last, 0) + 1);
}

/**
 * A hint in steps. The first says where to look, and the others give the
 * reasoning.
 */
export function hintRemarks(
  view: View,
  hint: Hint,
  describe: CellDescriber,
  areGuessesForgiven = false,
): Remark[] {
  if (hint.kind === "none") {
    return [{ text: "Every hidden cell is a mine: flag them all.", marks: {} }];
  }
  if (hint.kind === "guess") {
    const { cell, risk, exact } = hint;
    const lead = exact
      ? "No cell is certain: a guess is needed."
      : "This is too tangled to count in full, and no certain cell turned up.";
    const best = describe("better", [cell], view);
    return [{
      text: exact && areGuessesForgiven
        ? `No cell is certain, so this mode forgives a guess. Try ${best}.`
        : `${lead} The best is ${best}, with a ${percent(risk)} risk.`,
      marks: { better: [cell] },
      target: cell,
    }];
  }
  const proof = fromItsStart(hint.proof), { cell } = proof;
  const lead = hint.kind === "safe" ? whereToLook(view, proof, describe) : {
    text: `The flag on ${describe("safe", [cell], view)} is wrong.`,
    marks: { safe: [cell] },
    target: cell,
  };
  return [lead, ...proofRemarks(view, proof, describe)];
}

/**
 * A proof that uses only single numbers has no pattern to start with. If it is
 * short, it is explained from its first step.
 */
function fromItsStart(proof: Proof): Proof {
  const { steps, key } = proof;
  return key.pattern === "basic" && steps.length <= MOST_STEPS
    ? { ...proof, key: steps[0] }
    : proof;
}

function whereToLook(
  view: View,
  { key, steps }: Proof,
  describe: CellDescriber,
): Remark {
  const marks = numberMarks(key), name = patternName(key);
  if (!marks.first) {
    const text = key.variant === "every layout"
      ? `It takes many numbers together: look for ${name}.`
      : "The numbers alone are not enough: count the mines that are left.";
    return { text, marks };
  }
  const numbers = describe("first", marks.first, view) +
    (marks.second ? ` and ${describe("second", marks.second, view)}` : "");
  const text = key.pattern !== "basic"
    ? `${capitalised(numbers)} make ${name}.`
    : steps.length === 1
    ? `Look at ${numbers}: it is enough by itself.`
    : `Look at ${numbers}: one number at a time leads to a safe cell.`;
  return { text, marks };
}
