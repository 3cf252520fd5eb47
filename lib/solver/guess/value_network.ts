// The value network estimates how good a position is without playing on. The
// lookahead calls it wherever a line stops.
//
// This file sums up the position as the features in position_features.ts, and a
// small neural network turns them into three chances. It was trained on the
// fast player's games.

import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { MASK_SIZE } from "../directions.ts";
import { NO_CELL, type Position, SAFE, UNKNOWN } from "../position.ts";
import { TOLERANCE } from "./heuristics.ts";
import { VALUE_WEIGHTS } from "./learned/value.ts";
import { few, indicesOf, Network } from "./network.ts";
import {
  AT,
  describeGuesses,
  describeParts,
  POSITION_FEATURES,
} from "./position_features.ts";
import { ProgressEstimator } from "./progress.ts";
import { correctedWinChance } from "./win_chance.ts";

/**
 * The chances that the network gives. The first two do not count a loss to a
 * 50/50, because no choice of guess avoids one.
 */
export const FORECASTS = [
  /** The chance of surviving the next few dozen cells. */
  "near",
  /** The chance of surviving to the end. */
  "far",
  /** The chance of winning. */
  "win",
] as const;

export const FORECAST = indicesOf(FORECASTS);

/**
 * Converts an output of the network to a chance, with the logistic function.
 */
export function chanceOfOutput(output: number): number {
  return 1 / (1 + Math.exp(-output));
}

/** Evaluates positions. Each call overwrites the results of the last one. */
export class ValueNetwork {
  /** The forecasts for the last position, indexed by `FORECAST`. */
  readonly chances = new Float64Array(FORECASTS.length);
  /**
   * How many of its safe cells could show a useful number, and the most
   * promising of them.
   */
  usefulCount = 0;
  mostUseful: Cell = NO_CELL;

  readonly #estimator: ProgressEstimator;
  readonly #corners: readonly Cell[];

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    readonly network: Network = new Network(POSITION_FEATURES, VALUE_WEIGHTS),
  ) {
    const { rows, cols } = position;
    this.#estimator = new ProgressEstimator(position, counter);
    this.#corners = [0, cols - 1, (rows - 1) * cols, rows * cols - 1];
  }

  /**
   * Evaluates a counted position whose certain cells are all settled. It looks
   * for safe hidden cells only from `mark` on the trail, so there must be none
   * before that.
   */
  evaluate(mark: number): void {
    const { position, counter, network, chances } = this;
    if (position.unknownCount === 0) {
      this.usefulCount = 0;
      chances.fill(1);
      return;
    }
    this.#describeBoard();
    describeParts(position, counter, network.input);
    describeGuesses(position, counter, this.#estimator, network.input);
    this.#describeSafeCells(mark);
    this.#describeMostUseful();
    network.run();
    for (let i = 0; i < chances.length; i++) {
      chances[i] = chanceOfOutput(network.output[i]);
    }
  }

  /** The chance that the best player wins the position that was evaluated last. */
  get winChance(): number {
    return correctedWinChance(this.position, this.chances[FORECAST.win]);
  }

  #describeBoard(): void {
    const { counter } = this, into = this.network.input;
    const { unknownCount, minesLeft, state, openAround } = this.position;
    const outside = counter.outsideStatus === UNKNOWN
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
      estimator = this.#estimator;
    const { state, trail, unknownAround, cols } = position;
    let useful = 0, outward = 0, stall = 1, outwardStall = 1, noOpening = 1;
    let reach = 0, around = 0, variance = 0, pairs = 0, best = -1, second = 0;
    for (let i = mark; i < position.trailLength; i++) {
      const cell = trail[i];
      if (cell < 0 || state[cell] !== SAFE || unknownAround[cell] === 0) {
        continue;
      }
      estimator.estimate(cell);
      if (estimator.variance === 0) continue;
      const { progress, offFrontier } = estimator;
      useful++;
      stall *= 1 - progress;
      noOpening *= 1 - estimator.allSafe;
      if (offFrontier > 0) {
        outward++;
        outwardStall *= 1 - progress;
      }
      reach += offFrontier;
      around += MASK_SIZE[unknownAround[cell]];
      variance += estimator.variance;
      if (cell % cols > 0 && state[cell - 1] === SAFE) pairs++;
      if (cell >= cols && state[cell - cols] === SAFE) pairs++;
      second = Math.max(second, Math.min(best, progress));
      // A tie goes to the lower cell, so that the result does not depend on the
      // order of the trail.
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
    const into = this.network.input, estimator = this.#estimator;
    if (this.usefulCount === 0) {
      into[AT.bestProgress] = into[AT.bestVariance] = into[AT.bestOnEdge] = 0;
      into[AT.bestOffFrontier] = into[AT.bestUnknown] = 0;
      return;
    }
    const { position: { unknownAround, onBoard }, mostUseful } = this;
    estimator.estimate(mostUseful);
    into[AT.bestProgress] = 2 * estimator.progress;
    into[AT.bestVariance] = 2 * estimator.variance;
    into[AT.bestOffFrontier] = estimator.offFrontier / 3;
    into[AT.bestUnknown] = MASK_SIZE[unknownAround[mostUseful]] / 4;
    into[AT.bestOnEdge] = MASK_SIZE[onBoard[mostUseful]] < 8 ? 1 : 0;
  }
}
