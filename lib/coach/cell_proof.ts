import {
  type Cell,
  coordinatesOf,
  findCell,
  FLAG,
  type View,
} from "../board/mod.ts";
import type { Reason } from "../solver/mod.ts";
import { ClueSet } from "./patterns/clues.ts";
import { type Deduction, DIFFICULTY } from "./patterns/deduction.ts";
import { deductionsIn, deductionsOf } from "./patterns/explain.ts";

/**
 * Why one cell is certain, as a list of whole patterns. The `proof` of each
 * pattern is in smaller steps: see `ProofStep`.
 */
export interface CellProof {
  readonly cell: Cell;
  /** The steps in the order of the reasoning. The last one proves the cell. */
  readonly steps: readonly Deduction[];
  /** The hardest step, which is the pattern that a player had to see. */
  readonly key: Deduction;
}

/**
 * Most proofs use only cells that are close by, so small squares around the
 * cell are searched first. That takes the same time on a board of any size.
 */
const SEARCH_RADII = [1, 3, 7, 15];

/** Why a cell is certain, or undefined if it is not. */
export function proofOf(view: View, cell: Cell): CellProof | undefined {
  const settles = ({ safe, mined }: Deduction): boolean =>
    safe.includes(cell) || mined.includes(cell);
  let found: CellProof | undefined;
  for (const radius of SEARCH_RADII) {
    const steps: Deduction[] = [];
    for (
      const step of deductionsIn(new ClueSet(view, square(view, cell, radius)))
    ) {
      steps.push(step);
      if (!settles(step)) continue;
      const proof = new Reasoning(view, steps).proofOf(cell);
      // Try one larger square too, because it may show that single numbers were
      // enough.
      if (proof.key.pattern === "basic" || found) return proof;
      found = proof;
      break;
    }
  }
  if (found) return found;
  const steps = deductionsUntil(view, (other) => other === cell);
  return steps.some(settles)
    ? new Reasoning(view, steps).proofOf(cell)
    : undefined;
}

/**
 * The deductions of a position, as far as they are needed to settle a wanted
 * cell. The first of the `wishes` that any certain cell meets says which cells
 * are wanted. Chains and counts are slow to find, so it looks for no more of
 * them once such a cell is settled.
 */
export function deductionsUntil(
  view: View,
  ...wishes: ((cell: Cell, isMine: boolean) => boolean)[]
): Deduction[] {
  const steps: Deduction[] = [];
  const goesOn = (certain: readonly Reason[]): boolean => {
    const isWanted = wishes.find((wish) =>
      certain.some(({ cell, isMine }) => wish(cell, isMine))
    );
    return isWanted !== undefined &&
      !steps.some(({ safe, mined }) =>
        safe.some((cell) => isWanted(cell, false)) ||
        mined.some((cell) => isWanted(cell, true))
      );
  };
  for (const step of deductionsOf(view, goesOn)) steps.push(step);
  return steps;
}

function square(view: View, centre: Cell, radius: number): Cell[] {
  const [row, col] = coordinatesOf(view, centre);
  const cells: Cell[] = [];
  for (let r = row - radius; r <= row + radius; r++) {
    for (let c = col - radius; c <= col + radius; c++) {
      const cell = findCell(view, r, c);
      if (cell !== undefined) cells.push(cell);
    }
  }
  return cells;
}

/**
 * The deductions of a position, with the earlier steps that each one depends
 * on. Unless it is given the steps, it finds enough of them for `easiestSafe`.
 */
export class Reasoning {
  readonly #stepOf = new Map<Cell, Deduction>();
  readonly #premises = new Map<Deduction, Deduction[]>();
  readonly #efforts = new Map<Deduction, { hardest: number; depth: number }>();

  constructor(
    private readonly view: View,
    private readonly steps: readonly Deduction[] = deductionsUntil(
      view,
      (_, isMine) => !isMine,
    ),
  ) {
    for (const step of steps) {
      // A flag is never taken as proof. But if the player has flagged a proved
      // mine, the proof of that mine need not be explained again.
      const premises = step.given.filter((cell) =>
        view.cells[cell] !== FLAG ||
        !step.givenMines.includes(cell)
      ).map((cell) => this.#stepOf.get(cell)!);
      const efforts = premises.map((premise) => this.#efforts.get(premise)!);
      this.#premises.set(step, premises);
      this.#efforts.set(step, {
        hardest: efforts.reduce(
          (most, { hardest }) => Math.max(most, hardest),
          DIFFICULTY[step.pattern],
        ),
        depth: 1 + efforts.reduce((most, e) => Math.max(most, e.depth), 0),
      });
      for (const cell of [...step.safe, ...step.mined]) {
        this.#stepOf.set(cell, step);
      }
    }
  }

  /**
   * The proof of the easiest safe cell that passes `test`. An easier pattern
   * comes first, then a shorter proof, and then a cell closer to `near`.
   */
  easiestSafe(
    near: Cell,
    test: (cell: Cell) => boolean = () => true,
  ): CellProof | undefined {
    const { view } = this, [row, col] = coordinatesOf(view, near);
    let best: Cell | undefined, leastCost = Infinity;
    for (const step of this.steps) {
      for (const cell of step.safe.filter(test)) {
        const [r, c] = coordinatesOf(view, cell);
        const { hardest, depth } = this.#efforts.get(step)!;
        const cost = hardest * this.steps.length + depth +
          Math.hypot(r - row, c - col) / (view.rows + view.cols);
        if (cost < leastCost) [best, leastCost] = [cell, cost];
      }
    }
    return best === undefined ? undefined : this.proofOf(best);
  }

  /** The proof of a cell that one of the steps settles. */
  proofOf(cell: Cell): CellProof {
    const needed = new Set([this.#stepOf.get(cell)!]);
    for (const step of needed) {
      for (const premise of this.#premises.get(step)!) needed.add(premise);
    }
    const steps = this.steps.filter((step) => needed.has(step));
    const key = steps.reduce((a, b) =>
      DIFFICULTY[b.pattern] >= DIFFICULTY[a.pattern] ? b : a
    );
    return { cell, steps, key };
  }
}
