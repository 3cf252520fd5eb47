// A move makes progress if its number proves another cell safe. This file
// estimates the chance of that without counting, for both networks.
//
// For example, a cell has two unknown neighbours, each with a risk of 0.2. Both
// are safe about 0.8 * 0.8 = 64% of the time, and the cell's number then proves
// it. The estimate also tries the pair rule with each nearby number. It treats
// the cells as independent, which is only roughly true.

import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { firstDirection, MASK_SIZE } from "../directions.ts";
import { cellInWindow, OUT_OF_REACH, partnersOf } from "../pairs.ts";
import type { Position } from "../position.ts";

/**
 * Estimates what one hidden cell's number will prove. Each call overwrites the
 * results of the last one.
 */
export class ProgressEstimator {
  /** The chance that no unknown neighbour is a mine. */
  allSafe = 0;
  /**
   * The chance that it shows its lowest possible number, and so proves some of
   * its own neighbours safe.
   */
  clearsOwn = 0;
  /**
   * The chance that it shows its highest possible number, and so proves another
   * number's neighbours safe.
   */
  clearsOthers = 0;
  /** The chance that every unknown neighbour is a mine. */
  allMined = 0;
  /**
   * How much its number can vary, given the one nearby number that says most
   * about it.
   */
  variance = 0;
  /**
   * The lowest risk among its unknown neighbours, and how many of them touch no
   * number.
   */
  leastRisk = 0;
  offFrontier = 0;
  /** How many numbers share unknown cells with it. */
  partners = 0;

  readonly #risks = new Float64Array(8);

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {}

  /** The rough chance that the number proves some cell safe. */
  get progress(): number {
    return Math.min(this.clearsOwn + this.clearsOthers, 1);
  }

  /** Fills in the estimates for a cell of a counted position. */
  estimate(cell: Cell): void {
    const { position, counter } = this, risks = this.#risks;
    const { unknownAround, openAround, steps } = position;
    let allSafe = 1, allMined = 1, variance = 0, leastRisk = 1, offFrontier = 0;
    for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
      const direction = firstDirection(mask), other = cell + steps[direction];
      const risk = risks[direction] = counter.probabilityOf(other);
      allSafe *= 1 - risk;
      allMined *= risk;
      variance += risk * (1 - risk);
      if (risk < leastRisk) leastRisk = risk;
      if (openAround[other] === 0) offFrontier++;
    }
    this.allSafe = allSafe;
    this.allMined = allMined;
    this.variance = variance;
    this.leastRisk = leastRisk;
    this.offFrontier = offFrontier;
    this.clearsOwn = this.clearsOthers = this.partners = 0;
    for (let left = partnersOf(position, cell); left !== 0; left &= left - 1) {
      this.#pairWith(cell, firstDirection(left));
    }
    this.clearsOwn = Math.max(this.clearsOwn, this.allSafe);
  }

  #pairWith(cell: Cell, place: number): void {
    const { position, counter } = this, { unknownAround, steps } = position;
    const partner = cellInWindow(position, cell, place);
    const need = position.need[partner];
    const own = unknownAround[cell] & OUT_OF_REACH[place];
    const theirs = unknownAround[partner] & OUT_OF_REACH[24 - place];
    let ownSafe = 1, ownMined = 1, variance = 0;
    for (let mask = own; mask !== 0; mask &= mask - 1) {
      const risk = this.#risks[firstDirection(mask)];
      ownSafe *= 1 - risk;
      ownMined *= risk;
      variance += risk * (1 - risk);
    }
    let theirsSafe = 1, theirsMined = 1, theirMines = 0;
    for (let mask = theirs; mask !== 0; mask &= mask - 1) {
      const risk = counter.probabilityOf(partner + steps[firstDirection(mask)]);
      theirsSafe *= 1 - risk;
      theirsMined *= risk;
      theirMines += risk;
      variance += risk * (1 - risk);
    }
    // A single mine cannot be in two cells at once, so these chances add up
    // exactly.
    if (need === 1) theirsSafe = 1 - theirMines;
    const room = MASK_SIZE[theirs],
      shared = MASK_SIZE[unknownAround[cell] ^ own];
    this.partners++;
    this.variance = Math.min(this.variance, variance);
    if (need > room) this.allSafe = 0;
    else if (need === 1) {
      this.allSafe = Math.min(this.allSafe, ownSafe * theirMines);
    }
    if (need > room && own !== 0) {
      this.clearsOwn = Math.max(this.clearsOwn, ownSafe * theirsMined);
    }
    if (need <= shared && theirs !== 0) {
      this.clearsOthers = Math.max(this.clearsOthers, ownMined * theirsSafe);
    }
  }
}
