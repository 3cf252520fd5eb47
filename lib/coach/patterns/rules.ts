import { cornersAt } from "./corners.ts";
import type { Deduction, Finding, Pattern } from "./deduction.ts";
import type { Clue, Ledger } from "./ledger.ts";
import { linesAt } from "./lines.ts";
import { pairsAt } from "./pairs.ts";

type Rule = (ledger: Ledger, clue: Clue) => Finding | undefined;

function basicAt(
  _: Ledger,
  { number, need, cells }: Clue,
): Finding | undefined {
  if (need > 0 && need < cells.length) return undefined;
  const proved = need > 0
    ? { variant: "B1", safe: [], mined: cells }
    : { variant: "B2", safe: cells, mined: [] };
  return { pattern: "basic", numbers: [number], ...proved };
}

const pairOf = (...patterns: Pattern[]): Rule => (ledger, clue) =>
  pairsAt(ledger, clue).find(({ pattern }) => patterns.includes(pattern));

/** From the easiest. The lines come before the 1-2s that they are made of. */
const RULES: readonly Rule[] = [
  basicAt,
  pairOf("1-1"),
  (ledger, clue) => linesAt(ledger, clue)[0],
  pairOf("1-2"),
  pairOf("hole", "triangle"),
  (ledger, clue) => cornersAt(ledger, clue)[0],
];

/**
 * Settles a ledger step by step, always by the easiest rule that applies
 * anywhere. Where none does, `whenStuck` may supply a step.
 */
export function* deductionsIn(
  ledger: Ledger,
  whenStuck: () => Finding | undefined = () => undefined,
): Generator<Deduction> {
  // A rule looks at a clue again only once that clue has changed.
  const queues = RULES.map(() => {
    const waiting = new Set(ledger.clues.values());
    return { waiting, next: waiting.values() };
  });
  const find = (): Finding | undefined => {
    for (const [index, queue] of queues.entries()) {
      while (queue.waiting.size > 0) {
        const clue = queue.next.next().value!;
        queue.waiting.delete(clue);
        const finding = clue.cells.length > 0 && RULES[index](ledger, clue);
        if (!finding) continue;
        queue.waiting.add(clue);
        return finding;
      }
    }
    return whenStuck();
  };
  for (let finding; (finding = find());) {
    const deduction = ledger.complete(finding);
    yield deduction;
    for (const clue of ledger.settle(deduction)) {
      for (const { waiting } of queues) waiting.add(clue);
    }
  }
}
