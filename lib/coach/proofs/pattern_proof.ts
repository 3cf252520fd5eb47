import type { Cell } from "../../board/mod.ts";
import { ClueSet, type VisibleBoard } from "../patterns/clues.ts";
import type { Deduction } from "../patterns/deduction.ts";
import { Facts } from "./facts.ts";
import { Prover } from "./prover.ts";
import type { NumberStep, ProofStep } from "./steps.ts";
import { WorkLimit } from "./work_limit.ts";

/**
 * The proof of a deduction. A chain or a count comes with its proof. A named
 * pattern is found by its shape, so its proof is only worked out here, when
 * somebody wants to see it.
 */
export function proofStepsOf(
  view: VisibleBoard,
  deduction: Deduction,
): readonly ProofStep[] | null {
  const { proof, numbers, safe, mined } = deduction;
  if (proof !== undefined) return proof;
  if (numbers.length <= 2) return [{ numbers, safe, mined }];
  // A pattern has at most four numbers, so the search is always short.
  const facts = new Facts(ClueSet.before(view, deduction));
  const prover = new Prover(new WorkLimit(Infinity));
  const wanted = [...mined, ...safe], steps: ProofStep[] = [];
  for (;;) {
    const claims = wanted.filter((cell) => !facts.decided.has(cell))
      .map((cell) => ({ cell, isMine: mined.includes(cell) }));
    if (claims.length === 0) return steps;
    const step = directStep(facts, numbers, wanted) ??
      prover.simpleProof(facts, claims) ?? prover.nestedProof(facts, claims)!;
    steps.push(step);
    facts.apply(step);
  }
}

/** The step that decides the most wanted cells without a supposition. */
function directStep(
  facts: Facts,
  numbers: readonly Cell[],
  wanted: readonly Cell[],
): NumberStep | undefined {
  const sizeOf = ({ safe, mined }: NumberStep): number =>
    safe.length + mined.length;
  const pairs = numbers.flatMap((one, index) =>
    numbers.slice(index + 1).map((other) => [one, other])
  );
  return [...numbers.map((number) => [number]), ...pairs]
    .flatMap((used) => facts.stepFrom(used) ?? [])
    .map((step) => ({
      ...step,
      safe: step.safe.filter((cell) => wanted.includes(cell)),
      mined: step.mined.filter((cell) => wanted.includes(cell)),
    }))
    .filter((step) => sizeOf(step) > 0)
    .sort((a, b) => sizeOf(b) - sizeOf(a))[0];
}
