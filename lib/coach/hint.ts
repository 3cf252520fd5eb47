import { type Cell, FLAG, type View } from "../board/mod.ts";
import { analyze } from "../solver/mod.ts";
import { deductionsUntil, type Proof, Reasoning } from "./proof.ts";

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

/**
 * Points out a flag that is provably wrong. If there is none, it gives the
 * easiest safe cell, and if no cell is safe, the best guess.
 */
export function hintFor(view: View, near: Cell): Hint {
  const isFlagged = (cell: Cell): boolean => view.cells[cell] === FLAG;
  const wrong = view.cells.includes(FLAG) && new Reasoning(
    view,
    deductionsUntil(view, (cell, isMine) => !isMine && isFlagged(cell)),
  ).easiestSafe(near, isFlagged);
  if (wrong) return { kind: "wrong-flag", proof: wrong };
  const proof = new Reasoning(view).easiestSafe(near);
  if (proof) return { kind: "safe", proof };
  const { best, probability, exact } = analyze(view);
  if (best === undefined) return { kind: "none" };
  return { kind: "guess", cell: best, risk: probability[best], exact };
}
