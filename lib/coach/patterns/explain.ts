import { explain, explainWithoutTotal, type Reason } from "../../solver/mod.ts";
import { type Clue, ClueSet, type VisibleBoard } from "./clues.ts";
import { cornersAt } from "./corners.ts";
import type { Conclusion, Deduction, Pattern } from "./deduction.ts";
import { linesAt, pairsAt } from "./pairs.ts";

/**
 * Lists named steps that prove every certain cell, easiest first. Each step
 * depends only on those before it. Without `mines`, it lists what is true for
 * every mine total.
 */
export function explainPatterns(view: VisibleBoard): Deduction[] {
  // Ask the solver first, because it throws for an impossible position. The
  // rules below assume that the position is possible.
  const { mines } = view;
  let unsettled = mines === undefined
    ? explainWithoutTotal(view)
    : explain({ ...view, mines });
  const clueSet = new ClueSet(view, view.cells.keys());
  return [...deductionsIn(clueSet, () => {
    unsettled = unsettled.filter(({ cell }) => !clueSet.isSettled(cell));
    return chainAmong(unsettled, clueSet) ?? countAmong(unsettled, clueSet);
  })];
}

function cellsProvedBy(
  reasons: readonly Reason[],
): Pick<Conclusion, "safe" | "mined"> {
  const cellsWith = (isMine: boolean): number[] =>
    reasons.filter((r) => r.isMine === isMine).map(({ cell }) => cell);
  return { safe: cellsWith(false), mined: cellsWith(true) };
}

/**
 * The solver's shortest proof by a group of numbers, among those that depend
 * only on cells that are already settled.
 */
function chainAmong(
  reasons: readonly Reason[],
  clueSet: ClueSet,
): Conclusion | undefined {
  const ready = reasons.filter(({ rule, given }) =>
    rule === "group" && given.every((cell) => clueSet.isSettled(cell))
  );
  if (ready.length === 0) return undefined;
  const shortest = ready.reduce((a, b) =>
    b.numbers.length < a.numbers.length ? b : a
  );
  const numbers = shortest.numbers.filter((number) =>
    clueSet.clues.has(number)
  );
  return { pattern: "chain", numbers, ...cellsProvedBy([shortest]) };
}

/**
 * A step for the cells that no small group of numbers proves. Cells that touch
 * no number come first, because they are the easiest to explain.
 */
function countAmong(
  reasons: readonly Reason[],
  clueSet: ClueSet,
): Conclusion | undefined {
  if (reasons.length === 0) return undefined;
  const numbers = [...clueSet.clues.keys()];
  const byTotal = reasons.filter(({ rule }) => rule === "total");
  if (byTotal.length === 0) {
    // The chain is too long for the solver to trace, so all the numbers
    // together are given as the proof.
    const untraced = reasons.filter(({ rule }) => rule === "count");
    return {
      pattern: "count",
      variant: "every layout",
      numbers,
      ...cellsProvedBy(untraced),
    };
  }
  const apart = byTotal.filter(({ cell }) =>
    clueSet.cluesAround(cell).length === 0
  );
  const variant = apart.length > 0 ? "mine counting" : "combinations";
  return {
    pattern: "count",
    variant,
    numbers,
    ...cellsProvedBy(apart.length > 0 ? apart : byTotal),
  };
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
