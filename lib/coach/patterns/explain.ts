import { explain, explainWithoutTotal, type Reason } from "../../solver/mod.ts";
import type { Deduction, Finding } from "./deduction.ts";
import { Ledger, type Shown } from "./ledger.ts";
import { deductionsIn } from "./rules.ts";

/**
 * Named steps that cover every certain cell, easiest first; each rests only on
 * those before it. Without `mines`, what holds for every total.
 */
export function explainPatterns(view: Shown): Deduction[] {
  // First, since it throws for an impossible position, which no rule expects.
  const { mines } = view;
  let unsettled = mines === undefined
    ? explainWithoutTotal(view)
    : explain({ ...view, mines });
  const ledger = new Ledger(view, view.cells.keys());
  return [...deductionsIn(ledger, () => {
    unsettled = unsettled.filter(({ cell }) => !ledger.isSettled(cell));
    return chainAmong(unsettled, ledger) ?? countAmong(unsettled, ledger);
  })];
}

function verdictsOf(
  reasons: readonly Reason[],
): Pick<Finding, "safe" | "mined"> {
  const cellsWith = (isMine: boolean): number[] =>
    reasons.filter((r) => r.isMine === isMine).map(({ cell }) => cell);
  return { safe: cellsWith(false), mined: cellsWith(true) };
}

/** The solver's shortest group of numbers whose premises are all in the ledger. */
function chainAmong(
  reasons: readonly Reason[],
  ledger: Ledger,
): Finding | undefined {
  const ready = reasons.filter(({ rule, given }) =>
    rule === "group" && given.every((cell) => ledger.isSettled(cell))
  );
  if (ready.length === 0) return undefined;
  const shortest = ready.reduce((a, b) =>
    b.numbers.length < a.numbers.length ? b : a
  );
  const numbers = shortest.numbers.filter((number) => ledger.clues.has(number));
  return { pattern: "chain", numbers, ...verdictsOf([shortest]) };
}

/** Cells that no few numbers prove: first those that touch no number. */
function countAmong(
  reasons: readonly Reason[],
  ledger: Ledger,
): Finding | undefined {
  if (reasons.length === 0) return undefined;
  const numbers = [...ledger.clues.keys()];
  const byTotal = reasons.filter(({ rule }) => rule === "total");
  if (byTotal.length === 0) {
    // Too long a chain for the solver to trace: all the numbers together prove it.
    const untraced = reasons.filter(({ rule }) => rule === "count");
    return {
      pattern: "count",
      variant: "every layout",
      numbers,
      ...verdictsOf(untraced),
    };
  }
  const apart = byTotal.filter(({ cell }) =>
    ledger.cluesAround(cell).length === 0
  );
  const variant = apart.length > 0 ? "mine counting" : "combinations";
  return {
    pattern: "count",
    variant,
    numbers,
    ...verdictsOf(apart.length > 0 ? apart : byTotal),
  };
}
