import { type Cell, coordinatesOf } from "../board/grid.ts";
import { FLAG, type View } from "../board/view.ts";
import { analyze, explain, type Reason } from "../solver/mod.ts";

/** A safe cell's reason, then the reasons that it leans on. */
export type Proof = readonly [Reason, ...Reason[]];

/** The most useful thing to tell a player about a position. */
export type Hint =
  | { readonly kind: "safe" | "wrong-flag"; readonly proof: Proof }
  | {
    readonly kind: "guess";
    readonly cell: Cell;
    readonly risk: number;
    readonly exact: boolean;
  }
  /** Only mines are hidden, as on a board with no safe cell. */
  | { readonly kind: "none" };

const DIFFICULTY = { number: 1, pair: 3, group: 8, total: 12, count: 30 };
const MAX_PROOF_LENGTH = 6;

/** A wrong flag if there is one, or the easiest safe cell, or the best guess. */
export function hintFor(view: View, near: Cell): Hint {
  const reasons = explain(view);
  const isFlagged = (cell: Cell): boolean => view.cells[cell] === FLAG;
  const wrong = easiestProof(view, reasons, near, isFlagged);
  if (wrong) return { kind: "wrong-flag", proof: wrong };
  const proof = easiestProof(view, reasons, near);
  if (proof) return { kind: "safe", proof };
  const { best, probability, exact } = analyze(view);
  if (best === undefined) return { kind: "none" };
  return { kind: "guess", cell: best, risk: probability[best], exact };
}

/** Of the safe cells that pass a test, the simplest to see, then the nearest. */
export function easiestProof(
  view: View,
  reasons: readonly Reason[],
  near: Cell,
  test: (cell: Cell) => boolean = () => true,
): Proof | undefined {
  const byCell = new Map(reasons.map((reason) => [reason.cell, reason]));
  // The solver has proved these for itself; a flag only shows that the player
  // knows too, and needs no telling.
  const premisesOf = ({ given }: Reason): Reason[] =>
    given.map((cell) => byCell.get(cell)!)
      .filter(({ cell, isMine }) => !isMine || view.cells[cell] !== FLAG);
  const [row, col] = coordinatesOf(view, near);
  const efforts = new Map<Reason, number>();
  let best: Reason | undefined, leastCost = Infinity;
  for (const reason of reasons) {
    const effort = DIFFICULTY[reason.rule] +
      Math.max(
        0,
        ...premisesOf(reason).map((premise) => efforts.get(premise)!),
      );
    efforts.set(reason, effort);
    if (reason.isMine || !test(reason.cell)) continue;
    const [r, c] = coordinatesOf(view, reason.cell);
    const cost = effort +
      Math.hypot(r - row, c - col) / (view.rows + view.cols);
    if (cost < leastCost) [best, leastCost] = [reason, cost];
  }
  if (!best) return undefined;
  const proof = new Set([best]);
  for (const reason of proof) {
    if (proof.size >= MAX_PROOF_LENGTH) break;
    for (const premise of premisesOf(reason)) proof.add(premise);
  }
  return [best, ...[...proof].slice(1, MAX_PROOF_LENGTH)];
}
