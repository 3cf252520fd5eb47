import { explain, explainWithoutTotal, type Reason } from "../../solver/mod.ts";
import { conclusionOf, HardCells } from "../proofs/hard_cells.ts";
import { proofStepsOf } from "../proofs/pattern_proof.ts";
import { type Clue, ClueSet, type VisibleBoard } from "./clues.ts";
import { cornersAt } from "./corners.ts";
import type { Conclusion, Deduction, Pattern } from "./deduction.ts";
import { linesAt, pairsAt } from "./pairs.ts";

/**
 * Lists named steps that prove every certain cell, easiest first, each with its
 * proof. Each step depends only on those before it. Without `mines`, it lists
 * what is true for every mine total.
 */
export function explainPatterns(view: VisibleBoard): Deduction[] {
  return [...deductionsOf(view)].flatMap((step) => withProofs(view, step));
}

/** A step of `deductionsOf` as a program gets it: in parts that each have a proof. */
export function withProofs(
  view: VisibleBoard,
  deduction: Deduction,
): Deduction[] {
  return deduction.pattern === "chain" && deduction.proof
    ? oneForEachCell(view, deduction)
    : [{ ...deduction, proof: proofStepsOf(view, deduction) }];
}

/**
 * A person hears a chain once, for all the cells that it proves. But each cell
 * needs a supposition of its own, so a program gets one chain for each cell.
 */
function oneForEachCell(view: VisibleBoard, chain: Deduction): Deduction[] {
  const clueSet = ClueSet.before(view, chain);
  return chain.proof!.map((step) => {
    const part = clueSet.complete({
      pattern: "chain",
      ...conclusionOf([step]),
    });
    clueSet.settle(part);
    return part;
  });
}

/**
 * Like `explainPatterns`, but for explaining to a person. It leaves out the
 * proofs of named patterns, and a chain may prove several cells. Before each
 * chain or count, which is slow to find, it asks `goesOn` with the certain cells
 * of the whole position.
 */
export function deductionsOf(
  view: VisibleBoard,
  goesOn: (certain: readonly Reason[]) => boolean = () => true,
): Generator<Deduction> {
  // Ask the solver first, because it throws for an impossible position. The
  // rules below assume that the position is possible.
  const { mines } = view;
  const certain = mines === undefined
    ? explainWithoutTotal(view)
    : explain({ ...view, mines });
  const clueSet = new ClueSet(view, view.cells.keys());
  const hardCells = new HardCells(clueSet, certain);
  return deductionsIn(
    clueSet,
    () => goesOn(certain) ? hardCells.next() : undefined,
  );
}

type Rule = (clueSet: ClueSet, clue: Clue) => Conclusion | undefined;

function basicAt(
  _: ClueSet,
  { number, need, cells }: Clue,
): Conclusion | undefined {
  if (need > 0 && need < cells.length) return undefined;
  const proved = need > 0
    ? { variant: "B1", safe: [], mined: cells }
    : { variant: "B2", safe: cells, mined: [] };
  return { pattern: "basic", numbers: [number], ...proved };
}

const pairOf = (...patterns: Pattern[]): Rule => (clueSet, clue) =>
  pairsAt(clueSet, clue).find(({ pattern }) => patterns.includes(pattern));

/**
 * The rules, easiest first. A 1-2-1 or 1-2-2-1 is made of 1-2s, so it must be
 * tried before them, or it would never be named.
 */
const RULES: readonly Rule[] = [
  basicAt,
  pairOf("1-1"),
  (clueSet, clue) => linesAt(clueSet, clue)[0],
  pairOf("1-2"),
  pairOf("hole", "triangle"),
  (clueSet, clue) => cornersAt(clueSet, clue)[0],
];

/**
 * Settles cells step by step, always by the easiest rule that applies anywhere.
 * When no rule applies, `whenStuck` may supply a step.
 */
export function* deductionsIn(
  clueSet: ClueSet,
  whenStuck: () => Conclusion | undefined = () => undefined,
): Generator<Deduction> {
  // A rule looks at a clue again only once that clue has changed.
  const queues = RULES.map(() => {
    const waiting = new Set(clueSet.clues.values());
    return { waiting, next: waiting.values() };
  });
  const find = (): Conclusion | undefined => {
    for (const [index, queue] of queues.entries()) {
      while (queue.waiting.size > 0) {
        const clue = queue.next.next().value!;
        queue.waiting.delete(clue);
        const conclusion = clue.cells.length > 0 && RULES[index](clueSet, clue);
        if (!conclusion) continue;
        queue.waiting.add(clue);
        return conclusion;
      }
    }
    return whenStuck();
  };
  for (let conclusion; (conclusion = find());) {
    const deduction = clueSet.complete(conclusion);
    yield deduction;
    for (const clue of clueSet.settle(deduction)) {
      for (const { waiting } of queues) waiting.add(clue);
    }
  }
}
