// The policy network ranks guesses without searching or counting again.
//
// A heuristic first makes a shortlist of cells and gives each a value
// (shortlist.ts). A small neural network then corrects each value, from the
// features in `CELL_FEATURES`. It was trained to agree with the lookahead.

import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { firstDirection, MASK_SIZE } from "../directions.ts";
import type { Position } from "../position.ts";
import { fiftyFiftyRisk } from "./fifty_fifties.ts";
import { TOLERANCE } from "./heuristics.ts";
import { POLICY_WEIGHTS } from "./learned/policy.ts";
import { few, indicesOf, Network } from "./network.ts";
import { ProgressEstimator } from "./progress.ts";
import { Shortlist, type ShortlistLimits } from "./shortlist.ts";

/**
 * The network's output is multiplied by this before it is added to a guess's
 * value.
 */
export const CORRECTION_SCALE = 0.1;

/** A guess, with what the policy network read about it and its value. */
export interface PolicyGuess {
  readonly cell: Cell;
  readonly value: number;
  /** Its `CELL_FEATURES`. A guess that has no rival needs none. */
  readonly features?: Float64Array;
}

/** Ranks the cells of a shortlist by their corrected values. */
export class PolicyNetwork {
  readonly shortlist: Shortlist;
  readonly #features: CellFeatures;

  constructor(
    position: Position,
    counter: Counter,
    readonly network: Network = new Network(CELL_FEATURES, POLICY_WEIGHTS),
  ) {
    this.shortlist = new Shortlist(position, counter);
    this.#features = new CellFeatures(position, counter, network.input);
  }

  /**
   * Ranks the guesses of a counted position. The next call overwrites the
   * result. `onCell` is called while the network's input holds each cell's
   * features.
   */
  rank(
    limits: ShortlistLimits,
    onCell?: (cell: number, heuristicValue: number) => void,
  ): Shortlist {
    const { shortlist, network } = this, { cells, values } = shortlist;
    shortlist.fill(limits);
    const { count } = shortlist, best = values[0];
    if (count < 2) return shortlist;
    // It is safe to sort in place, because an insertion never moves a cell that
    // the loop has yet to read.
    shortlist.count = 0;
    for (let i = 0; i < count; i++) {
      const cell = cells[i], value = values[i];
      this.#features.describe(cell, best - value);
      network.run();
      onCell?.(cell, value);
      shortlist.insert(cell, value + CORRECTION_SCALE * network.output[0]);
    }
    return shortlist;
  }

  /** Like `rank`, but the result lasts, and has the features of each guess. */
  candidates(limits: ShortlistLimits): PolicyGuess[] {
    const features = new Map<Cell, Float64Array>();
    const { cells, values, count } = this.rank(
      limits,
      (cell) => features.set(cell, this.#lastFeatures()),
    );
    return Array.from({ length: count }, (_, i) => ({
      cell: cells[i],
      value: values[i],
      features: features.get(cells[i]),
    }));
  }

  /**
   * Values any unknown cell of a counted position. The result is undefined for
   * a cell that is too poor for the shortlist, because the network's value
   * cannot be trusted for such a cell.
   */
  candidateAt(cell: Cell, limits: ShortlistLimits): PolicyGuess | undefined {
    const { shortlist, network } = this;
    shortlist.fill(limits);
    const value = shortlist.valueOf(cell);
    if (value === undefined) return undefined;
    this.#features.describe(cell, shortlist.values[0] - value);
    network.run();
    return {
      cell,
      value: value + CORRECTION_SCALE * network.output[0],
      features: this.#lastFeatures(),
    };
  }

  #lastFeatures(): Float64Array {
    return this.network.input.slice(0, CELL_FEATURES.length);
  }
}

/**
 * The inputs of the policy network. Each is scaled to about ±1 and is bounded,
 * so that on an unusual board one input cannot outweigh all the others.
 */
export const CELL_FEATURES = [
  "risk",
  /** How far its heuristic value is behind the best one on the shortlist. */
  "deficit",
  "fiftyFiftyRisk",
  "unknownAround",
  "numbersAround",
  "isOffFrontier",
  "isOnEdge",
  "isCorner",
  // These come from the `ProgressEstimator`.
  "allSafe",
  "clearsOwn",
  "clearsOthers",
  "allMined",
  "variance",
  "isPredictable",
  "leastRiskAround",
  "offFrontierAround",
  "partners",
  // These describe what we would learn just from the cell being safe.
  "boxSize",
  "partSize",
  /**
   * How many other boxes of its part have exactly the same risk. Such boxes
   * usually hold a mine exactly when this one does.
   */
  "linkedBoxes",
  /**
   * This is 1 if a number beside it has only one safe neighbour left to find.
   */
  "tightness",
  // These describe the whole board.
  "outsideRisk",
  "fewUnknown",
  "someUnknown",
  "fewOutside",
  "smallFrontier",
] as const;

const AT = indicesOf(CELL_FEATURES);

/** Writes `CELL_FEATURES` of the cells of a counted position. */
class CellFeatures {
  readonly #estimator: ProgressEstimator;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly into: Float64Array,
  ) {
    this.#estimator = new ProgressEstimator(position, counter);
  }

  describe(cell: Cell, deficit: number): void {
    const { position, counter, into } = this;
    const { unknownAround, openAround, onBoard } = position;
    const risk = counter.probabilityOf(cell);
    into[AT.risk] = 5 * Math.min(risk, 0.6) - 1;
    into[AT.deficit] = 15 * deficit;
    into[AT.fiftyFiftyRisk] = 10 *
      fiftyFiftyRisk(position, counter, cell, risk);
    into[AT.unknownAround] = MASK_SIZE[unknownAround[cell]] / 2 - 2;
    into[AT.numbersAround] = MASK_SIZE[openAround[cell]] / 2;
    into[AT.isOffFrontier] = openAround[cell] === 0 ? 1 : 0;
    into[AT.isOnEdge] = MASK_SIZE[onBoard[cell]] < 8 ? 1 : 0;
    into[AT.isCorner] = MASK_SIZE[onBoard[cell]] <= 3 ? 1 : 0;
    this.#describeProgress(cell);
    this.#describeLinks(cell, risk);
    this.#describeBoard();
  }

  #describeProgress(cell: Cell): void {
    const { into } = this, estimator = this.#estimator;
    estimator.estimate(cell);
    into[AT.allSafe] = 3 * estimator.allSafe;
    into[AT.clearsOwn] = 3 * estimator.clearsOwn - 1;
    into[AT.clearsOthers] = 3 * estimator.clearsOthers;
    into[AT.allMined] = 3 * estimator.allMined;
    into[AT.variance] = 2 * estimator.variance - 1;
    into[AT.isPredictable] = 2 * few(estimator.variance, 0.1);
    into[AT.leastRiskAround] = 5 * Math.min(estimator.leastRisk, 0.6) - 1;
    into[AT.offFrontierAround] = estimator.offFrontier / 2 - 1;
    into[AT.partners] = Math.min(estimator.partners, 9) / 3 - 1;
  }

  #describeLinks(cell: Cell, risk: number): void {
    const { into, counter } = this, { frontier } = counter;
    const { unknownAround, openAround, steps, need } = this.position;
    const box = frontier.boxOf(cell),
      boxSize = box < 0 ? 0 : frontier.sizeOf(box);
    let linked = 0, partSize = 0, leastSpare = 8;
    if (box >= 0) {
      let part = 0;
      while (frontier.partStart[part + 1] <= box) part++;
      const first = frontier.partStart[part],
        end = frontier.partStart[part + 1];
      partSize = frontier.cellStart[end] - frontier.cellStart[first];
      for (let other = first; boxSize === 1 && other < end; other++) {
        const gap = Math.abs(counter.boxProbability[other] - risk);
        if (other !== box && gap < TOLERANCE) linked++;
      }
    }
    for (let mask = openAround[cell]; mask !== 0; mask &= mask - 1) {
      const number = cell + steps[firstDirection(mask)];
      const spare = MASK_SIZE[unknownAround[number]] - need[number];
      leastSpare = Math.min(leastSpare, spare);
    }
    into[AT.boxSize] = Math.min(boxSize, 4) / 2;
    into[AT.partSize] = 2 - 2 * few(partSize, 10);
    into[AT.linkedBoxes] = Math.min(linked, 3) / 1.5;
    into[AT.tightness] = 2 / leastSpare - 1;
  }

  #describeBoard(): void {
    const { into, position: { unknownCount, minesLeft } } = this;
    const { outsideCount, outsideProbability, frontier } = this.counter;
    const risk = outsideCount > 0
      ? outsideProbability
      : minesLeft / unknownCount;
    into[AT.outsideRisk] = 10 * Math.min(risk, 0.4) - 2;
    into[AT.fewUnknown] = 2 * few(unknownCount, 20);
    into[AT.someUnknown] = 2 * few(Math.min(unknownCount, 600), 150) - 1;
    into[AT.fewOutside] = 2 * few(outsideCount, 5);
    into[AT.smallFrontier] =
      3 * few(frontier.cellStart[frontier.boxCount], 20) - 1.5;
  }
}
