import { type Cell, FLAG, type View } from "../board/mod.ts";
import { analyze } from "../solver/mod.ts";
import { type Proof, Reasoning } from "./proof.ts";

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
  const reasoning = new Reasoning(view);
  const wrong = reasoning.easiestSafe(
    near,
    (cell) => view.cells[cell] === FLAG,
  );
  if (wrong) return { kind: "wrong-flag", proof: wrong };
  const proof = reasoning.easiestSafe(near);
  if (proof) return { kind: "safe", proof };
  const { best, probability, exact } = analyze(view);
  if (best === undefined) return { kind: "none" };
  return { kind: "guess", cell: best, risk: probability[best], exact };
}
