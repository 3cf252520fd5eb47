// Measures the luck of a game, as a sum whose mean is zero for any player.
//
// The meter plays a copy of the game, and always opens every cell that can be
// proved safe. So its copy stops only where a guess is needed, and it knows all
// that the player knows. When the player opens a cell that is unknown in the
// copy, the meter plays that guess on the real layout, and on random layouts
// that fit. The luck is the value of the position where the real one stops,
// less what the guess gives on average.
//
// For example, a guess is safe 80% of the time, and then leads to positions
// that are worth 0.5 on average. So it should give 0.4. If it leads to a
// position that is worth 0.7, the luck is 0.3. If it hits a mine, it is -0.4.

import type { Cell, Level } from "../../board/mod.ts";
import { Counter } from "../count/counter.ts";
import { drawLayout, type RandomInteger } from "../count/sample.ts";
import { firstDirection } from "../directions.ts";
import { applyPairRule } from "../pairs.ts";
import { Position, SAFE, UNKNOWN } from "../position.ts";
import { StuckValue } from "./stuck_value.ts";

/**
 * How many layouts each guess is played on. More would take out a little more
 * luck, but the meter would then be slower than the best player.
 */
const LAYOUTS = 16;
/** The work limit of one count. It is low, because the meter counts so often. */
const MAX_STEPS = 1_000_000;

/** What the meter found when a cell was opened. */
export interface LuckReading {
  /**
   * The chance of a mine in the meter's copy. If that could not be counted, it
   * is 1 for a mine and 0 for a safe cell, which is right on average.
   */
  readonly risk: number;
  readonly luck: number;
}

/**
 * Follows one game at a time. It must be told of every cell that the player
 * chooses. It sees the real mines, so it shares nothing with a `Solver`, and
 * never chooses a move.
 */
export class LuckMeter {
  protected readonly position: Position;
  readonly #counter: Counter;
  readonly #value: StuckValue;
  #mined: Uint8Array = new Uint8Array(0);
  #drawFor!: (cell: Cell) => RandomInteger;

  constructor(level: Level, maxSteps: number = MAX_STEPS) {
    this.position = new Position(level);
    this.#counter = new Counter(this.position, maxSteps);
    this.#value = new StuckValue(this.position, this.#counter);
  }

  /**
   * Starts a game, and returns the luck of its first move. The mines must have
   * been dealt uniformly outside the `free` cells, which that move opens.
   * `drawFor` gives the random numbers for a move on a cell. They must have
   * nothing to do with the mines.
   */
  start(
    mines: number,
    mined: Uint8Array,
    free: readonly Cell[],
    drawFor: (cell: Cell) => RandomInteger,
  ): number {
    this.position.reset(mines);
    this.#mined = mined;
    this.#drawFor = drawFor;
    return this.#guess(free, 0);
  }

  /** Follows a later move. */
  open(cell: Cell): LuckReading {
    const counter = this.#counter, outcome = this.#mined[cell];
    if (this.position.state[cell] !== UNKNOWN) {
      return { risk: outcome, luck: 0 };
    }
    counter.count();
    const risk = counter.exact ? counter.probabilityOf(cell) : undefined;
    return { risk: risk ?? outcome, luck: this.#guess([cell], risk) };
  }

  /** Returns uniformly random layouts of a position that was counted exactly. */
  protected otherLayouts(count: number, draw: RandomInteger): Uint8Array[] {
    return Array.from(
      { length: count },
      () => drawLayout(this.position, this.#counter, draw),
    );
  }

  /**
   * Plays a guess, and returns its luck. If a count is not exact, the mean of
   * the luck might not be zero, so none is returned.
   */
  #guess(cells: readonly Cell[], risk: number | undefined): number {
    const { position } = this, counter = this.#counter;
    const before = position.trailLength, survives = !this.#mined[cells[0]];
    for (const cell of cells) position.settle(cell, SAFE);
    const canSample = position.propagate() && risk !== undefined &&
      counter.count() && counter.exact;
    const guessed = position.trailLength;
    // If the guess is safe, the real layout is as good a sample as any other.
    const others = canSample
      ? this.otherLayouts(LAYOUTS - Number(survives), this.#drawFor(cells[0]))
      : [];
    let sum = 0;
    for (const layout of others) {
      sum += this.#valueAfter(layout, before);
      position.undo(guessed);
    }
    const real = survives ? this.#valueAfter(this.#mined, before) : 0;
    position.normalise();
    if (!canSample) return 0;
    const mean = (sum + real) / (others.length + Number(survives));
    return real - (1 - risk) * mean;
  }

  /**
   * Opens the safe cells from a place on the trail, and all that follow from
   * them. It returns the value of the position where that stops.
   */
  #valueAfter(mined: Uint8Array, from: number): number {
    const { position } = this, counter = this.#counter;
    // Every layout must be played from the same start, whatever came before it.
    position.unpaired.clear();
    for (let next = from; position.unknownCount > 0; position.propagate()) {
      if (next < position.trailLength) {
        while (next < position.trailLength) {
          this.#openIfSafe(position.trail[next++], mined);
        }
      } else if (!applyPairRule(position)) {
        counter.count();
        if (!counter.settleProven()) break;
      }
    }
    return this.#value.estimate();
  }

  /** A cell that touches no unknown cell can tell us nothing, so it is left. */
  #openIfSafe(cell: Cell, mined: Uint8Array): void {
    const { state, unknownAround, steps, need } = this.position;
    if (cell < 0 || state[cell] !== SAFE || unknownAround[cell] === 0) return;
    let number = -need[cell];
    for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
      number += mined[cell + steps[firstDirection(mask)]];
    }
    this.position.open(cell, number);
  }
}
