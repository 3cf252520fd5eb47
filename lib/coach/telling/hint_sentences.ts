import type { View } from "../../board/mod.ts";
import { listOf } from "../../text/mod.ts";
import type { CellProof } from "../cell_proof.ts";
import { isToldInOrder, patternName, proofRemarks } from "./explanation.ts";
import { Lettering, type Remark } from "./remarks.ts";

/** A chain may have more numbers than are worth listing. */
const MOST_LISTED = 4;

/**
 * A hint about a safe cell, in steps. The first says where to look, or which
 * flag is wrong. The others give the reasoning.
 */
export function safeCellRemarks(
  view: View,
  proof: CellProof,
  isFlagged: boolean,
): Remark[] {
  const letters = new Lettering(view), { cell } = proof;
  const { steps, key } = proof;
  const before =
    key.pattern !== "basic" && key !== steps[0] && isToldInOrder(proof)
      ? steps[1] === key
        ? " One other step comes first."
        : " Other steps come first."
      : "";
  const lead = isFlagged
    ? letters.remark(
      `The flag on ${letters.cells([cell], "safe")} is wrong.`,
      cell,
    )
    : letters.remark(whereToLook(proof, letters) + before);
  return [lead, ...proofRemarks(view, proof, letters, !isFlagged)];
}

function whereToLook(proof: CellProof, letters: Lettering): string {
  const { key, steps } = proof;
  if (key.pattern === "count") {
    return key.variant === "every layout"
      ? "It takes many numbers together to find a safe cell."
      : "The numbers alone are not enough. Count the mines that are left.";
  }
  if (key.pattern === "basic") {
    const [first] = (isToldInOrder(proof) ? steps[0] : key).numbers;
    return `Look at ${letters.number(first)}. ${
      steps.length === 1
        ? "It is enough by itself."
        : "One number at a time leads to a safe cell."
    }`;
  }
  const names = key.numbers.slice(0, MOST_LISTED).map((n) => letters.number(n));
  const verb = key.numbers.length > MOST_LISTED ? "start" : "make";
  return `Look at ${listOf(names, "and")}. They ${verb} ${patternName(key)}.`;
}
