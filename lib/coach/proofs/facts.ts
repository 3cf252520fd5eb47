import type { Cell } from "../../board/mod.ts";
import { type Clue, type ClueSet, ownCells } from "../patterns/clues.ts";
import { type NumberStep, outcomeOf, type ProofStep } from "./steps.ts";

/**
 * What is known at one point of a proof: a `ClueSet`, and the cells that the
 * proof has decided since. It never changes the `ClueSet`, so a supposition can
 * work on a cheap copy.
 */
export class Facts {
  constructor(
    readonly base: ClueSet,
    /** Whether each cell that the proof has decided is a mine. */
    readonly decided = new Map<Cell, boolean>(),
    /** The clues that those cells have changed, by their numbers. */
    private readonly changed = new Map<Cell, Clue>(),
  ) {}

  copy(): Facts {
    return new Facts(this.base, new Map(this.decided), new Map(this.changed));
  }

  clueOf(number: Cell): Clue {
    return this.changed.get(number) ?? this.base.clues.get(number)!;
  }

  /** Every clue that still has undecided cells. */
  openClues(): Clue[] {
    return [...this.base.clues.keys()].map((number) => this.clueOf(number))
      .filter(({ cells }) => cells.length > 0);
  }

  numbersAround(cell: Cell): Cell[] {
    return this.base.cluesAround(cell).map(({ number }) => number);
  }

  /** The other numbers that share an undecided cell with this one. */
  partnersOf(number: Cell): Cell[] {
    const partners = new Set<Cell>();
    for (const cell of this.clueOf(number).cells) {
      for (const clue of this.base.cluesAround(cell)) partners.add(clue.number);
    }
    partners.delete(number);
    return [...partners];
  }

  /** Decides a cell, and returns the numbers that this changes. */
  decide(cell: Cell, isMine: boolean): Cell[] {
    this.decided.set(cell, isMine);
    const numbers = this.numbersAround(cell);
    for (const number of numbers) {
      const { need, cells, isReduced } = this.clueOf(number);
      this.changed.set(number, {
        number,
        need: need - Number(isMine),
        cells: cells.filter((other) => other !== cell),
        isReduced: isReduced || isMine,
      });
    }
    return numbers;
  }

  /** Records what a step proves, and returns the numbers that this changes. */
  apply(step: ProofStep): Cell[] {
    const { safe, mined } = outcomeOf(step);
    return [
      ...new Set([
        ...safe.flatMap((cell) => this.decide(cell, false)),
        ...mined.flatMap((cell) => this.decide(cell, true)),
      ]),
    ];
  }

  /**
   * What one or two numbers force, if anything. It uses only one of them where
   * one is enough for a step.
   */
  stepFrom(numbers: readonly Cell[]): NumberStep | undefined {
    const one = this.clueOf(numbers[0]);
    if (numbers.length === 1) return stepFromOne(one);
    const other = this.clueOf(numbers[1]);
    return stepFromOne(one) ?? stepFromOne(other) ??
      stepFromTwo(one, other) ?? stepFromTwo(other, one);
  }
}

function impossibleAt(...numbers: Cell[]): NumberStep {
  return { numbers, safe: [], mined: [], impossible: true };
}

function stepFromOne({ number, need, cells }: Clue): NumberStep | undefined {
  if (need < 0 || need > cells.length) return impossibleAt(number);
  if (cells.length === 0) return undefined;
  if (need === 0) return { numbers: [number], safe: cells, mined: [] };
  return need === cells.length
    ? { numbers: [number], safe: [], mined: cells }
    : undefined;
}

/**
 * `less` limits the mines in the shared cells, so `more` must find the rest of
 * its mines in its own cells.
 */
function stepFromTwo(less: Clue, more: Clue): NumberStep | undefined {
  if (more.need < less.need) return undefined;
  const mined = ownCells(more, less), missing = more.need - less.need;
  if (missing < mined.length) return undefined;
  if (missing > mined.length) return impossibleAt(less.number, more.number);
  const safe = ownCells(less, more);
  return safe.length + mined.length > 0
    ? { numbers: [less.number, more.number], safe, mined }
    : undefined;
}
