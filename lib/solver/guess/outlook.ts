import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { MASK_SIZE } from "../directions.ts";
import { NO_CELL, type Position, SAFE, UNKNOWN } from "../position.ts";
import { describeGuesses, describeParts } from "./frontier_features.ts";
import { OUTLOOK } from "./learned/outlook.ts";
import { few, Network, placesOf } from "./network.ts";
import { AT, POSITION_FEATURES } from "./position_features.ts";
import { Prospect } from "./prospect.ts";
import { TOLERANCE } from "./safest.ts";

/** The chances that the network gives. The first two forgive every 50/50. */
export const FORECASTS = [
  /** Of getting through the next few dozen cells. */
  "near",
  /** Of getting to the end. */
  "far",
  /** Of winning. */
  "win",
] as const;

export const FORECAST = placesOf(FORECASTS);

/** The chance that one of the network's outputs stands for. */
export function chanceOfOutput(output: number): number {
  return 1 / (1 + Math.exp(-output));
}

/** Judges a position without playing on: a network, taught by the games it saw. */
export class Outlook {
  /** Of the last position judged, by `FORECAST`. */
  readonly chances = new Float64Array(FORECASTS.length);
  /** Its safe cells whose numbers could tell something, and the best of them. */
  usefulCount = 0;
  mostUseful: Cell = NO_CELL;

  readonly #prospect: Prospect;
  readonly #corners: readonly Cell[];

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    readonly network: Network = new Network(POSITION_FEATURES, OUTLOOK),
  ) {
    const { rows, cols } = position;
    this.#prospect = new Prospect(position, counter);
    this.#corners = [0, cols - 1, (rows - 1) * cols, rows * cols - 1];
  }

  /**
   * Judges a counted position with all its certain cells settled. No cell from
   * before `mark` on the trail may be safe and still hidden.
   */
  judge(mark: number): void {
    const { position, counter, network, chances } = this;
    if (position.unknownCount === 0) {
      this.usefulCount = 0;
      chances.fill(1);
      return;
    }
    this.#describeBoard();
    describeParts(position, counter, network.input);
    describeGuesses(position, counter, this.#prospect, network.input);
    this.#describeSafeCells(mark);
    this.#describeMostUseful();
    network.run();
    for (let i = 0; i < chances.length; i++) {
      chances[i] = chanceOfOutput(network.output[i]);
    }
  }

  #describeBoard(): void {
    const { counter } = this, into = this.network.input;
    const { unknownCount, minesLeft, state, openAround } = this.position;
    const outside = counter.outsideVerdict === UNKNOWN
      ? counter.outsideCount
      : 0;
    const density = minesLeft / unknownCount;
    const outsideRisk = outside > 0 ? counter.outsideProbability : density;
    let corners = 0;
    for (const corner of this.#corners) {
      if (state[corner] === UNKNOWN && openAround[corner] === 0) corners++;
    }
    into[AT.fewUnknown] = 3 * few(unknownCount, 20);
    into[AT.someUnknown] = 3 * few(Math.min(unknownCount, 600), 150) - 1.5;
    into[AT.density] = 10 * Math.min(density, 0.5) - 2;
    into[AT.outsideRisk] = 10 * Math.min(outsideRisk, 0.5) - 2;
    into[AT.fewMines] = 3 * few(minesLeft, 4);
    into[AT.fewOutside] = 2 * few(outside, 3);
    into[AT.someOutside] = 2 * few(outside, 30);
    into[AT.fewLayouts] = 3 * few(counter.logLayouts, 3);
    into[AT.someLayouts] = 3 * few(counter.logLayouts, 25) - 1;
    into[AT.freeCorners] = corners / 2 - 1;
    into[AT.hasFreeCorner] = corners > 0 ? 1 : 0;
  }

  #describeSafeCells(mark: number): void {
    const { position } = this,
      into = this.network.input,
      prospect = this.#prospect;
    const { state, trail, unknownAround, cols } = position;
    let useful = 0, outward = 0, stall = 1, outwardStall = 1, noOpening = 1;
    let reach = 0, around = 0, variance = 0, pairs = 0, best = -1, second = 0;
    for (let i = mark; i < position.trailLength; i++) {
      const cell = trail[i];
      if (cell < 0 || state[cell] !== SAFE || unknownAround[cell] === 0) {
        continue;
      }
      prospect.judge(cell);
      if (prospect.variance === 0) continue;
      const { progress, offFrontier } = prospect;
      useful++;
      stall *= 1 - progress;
      noOpening *= 1 - prospect.allSafe;
      if (offFrontier > 0) {
        outward++;
        outwardStall *= 1 - progress;
      }
      reach += offFrontier;
      around += MASK_SIZE[unknownAround[cell]];
      variance += prospect.variance;
      if (cell % cols > 0 && state[cell - 1] === SAFE) pairs++;
      if (cell >= cols && state[cell - cols] === SAFE) pairs++;
      second = Math.max(second, Math.min(best, progress));
      // The cell breaks a tie, since the trail's order is an accident of history.
      const lead = progress - best;
      if (lead > TOLERANCE || (lead > -TOLERANCE && cell < this.mostUseful)) {
        best = progress;
        this.mostUseful = cell;
      }
    }
    this.usefulCount = useful;
    into[AT.isStuck] = useful === 0 ? 1 : 0;
    into[AT.fewSafeCells] = 3 * few(useful, 1) - 1;
    into[AT.safeCells] = Math.min(useful, 12) / 4 - 1;
    into[AT.fewOutwardCells] = 2 * few(outward, 1) - 1;
    into[AT.stall] = 2 * stall - 1;
    into[AT.outwardStall] = 2 * outwardStall - 1;
    into[AT.noOpening] = 2 * noOpening - 1;
    into[AT.safeReach] = 2 - 3 * few(reach, 10);
    into[AT.safeNeighbours] = 2 - 3 * few(around, 15);
    into[AT.safeVariance] = 2 - 3 * few(variance, 2);
    into[AT.safePairs] = Math.min(pairs, 8) / 3;
    into[AT.secondProgress] = 2 * second;
  }

  #describeMostUseful(): void {
    const into = this.network.input, prospect = this.#prospect;
    if (this.usefulCount === 0) {
      into[AT.bestProgress] = into[AT.bestVariance] = into[AT.bestOnEdge] = 0;
      into[AT.bestOffFrontier] = into[AT.bestUnknown] = 0;
      return;
    }
    const { position: { unknownAround, onBoard }, mostUseful } = this;
    prospect.judge(mostUseful);
    into[AT.bestProgress] = 2 * prospect.progress;
    into[AT.bestVariance] = 2 * prospect.variance;
    into[AT.bestOffFrontier] = prospect.offFrontier / 3;
    into[AT.bestUnknown] = MASK_SIZE[unknownAround[mostUseful]] / 4;
    into[AT.bestOnEdge] = MASK_SIZE[onBoard[mostUseful]] < 8 ? 1 : 0;
  }
}
