import { type Cell, FLAG, type View } from "../board/mod.ts";
import { Solver } from "../solver/mod.ts";
import { adviceOn, type GuessAdvice } from "./guess_advice.ts";
import { type CellProof, deductionsUntil, Reasoning } from "./cell_proof.ts";

/** A hint for a position in which no cell is known to be safe. */
export interface GuessHint extends GuessAdvice {
  readonly kind: "guess";
  /** The best guess. */
  readonly cell: Cell;
  /** False if the position was too tangled to count in full. */
  readonly exact: boolean;
}

const GUESSES_SHOWN = 3;

/** The most useful thing to tell a player about a position. */
export type Hint =
  | { readonly kind: "safe" | "wrong-flag"; readonly proof: CellProof }
  /** No cell is open yet. The first move is not a guess, so it has no risk. */
  | { readonly kind: "first"; readonly cell: Cell }
  | GuessHint
  /** Only mines are hidden, as on a board with no safe cell. */
  | { readonly kind: "none" };

/**
 * Points out a flag that is provably wrong. If there is none, it gives the
 * easiest safe cell, and if no cell is safe, the best guess.
 */
export function hintFor(view: View, near: Cell): Hint {
  const isFlagged = (cell: Cell): boolean => view.cells[cell] === FLAG;
  const steps = deductionsUntil(
    view,
    (cell, isMine) => !isMine && isFlagged(cell),
    (_, isMine) => !isMine,
  );
  const reasoning = new Reasoning(view, steps);
  const wrong = reasoning.easiestSafe(near, isFlagged);
  if (wrong) return { kind: "wrong-flag", proof: wrong };
  const proof = reasoning.easiestSafe(near);
  if (proof) return { kind: "safe", proof };
  const solver = new Solver(view);
  solver.load(view);
  if (view.cells.every((shown) => shown < 0)) {
    const cell = solver.guess();
    return cell === undefined ? { kind: "none" } : { kind: "first", cell };
  }
  const candidates = solver.candidates(GUESSES_SHOWN);
  if (candidates.length === 0) return { kind: "none" };
  const { cell } = candidates[0], exact = solver.isExact();
  return { kind: "guess", cell, exact, ...adviceOn(view, candidates) };
}
