import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { isEnclosed } from "../count/frontier.ts";
import { NO_CELL, type Position, UNKNOWN } from "../position.ts";
import {
  isClearlyDead,
  TOLERANCE,
  UNCERTAINTY_PENALTY,
  uncertaintyAround,
} from "./heuristics.ts";
import { few, indicesOf } from "./network.ts";
import type { ProgressEstimator } from "./progress.ts";

/**
 * The inputs of the value network. Each is scaled to about ±1 and is bounded,
 * so that on an unusual board one input cannot outweigh all the others. A
 * `few…` feature and its `some…` feature measure the same amount, on a short
 * and on a long scale.
 */
export const POSITION_FEATURES = [
  // These describe the whole board.
  "fewUnknown",
  "someUnknown",
  "density",
  "outsideRisk",
  "fewMines",
  "fewOutside",
  "someOutside",
  "fewLayouts",
  "someLayouts",
  /**
   * Corners that are not on the frontier, which are the best places for a fresh
   * start.
   */
  "freeCorners",
  "hasFreeCorner",

  // These describe the frontier. A part is live unless it is enclosed.
  "fewLiveCells",
  "someLiveCells",
  /** The sum of the live cells' variances. */
  "spread",
  "liveParts",
  "enclosedParts",
  "enclosedCells",
  /**
   * Cells that look like good guesses, but whose numbers would tell us nothing.
   */
  "deadCells",
  /** Live cells whose risk is exactly one half. */
  "evenCells",

  // These describe the next guess, if one is needed. A cost is a risk plus the
  // penalty for uncertainty.
  "leastRisk",
  "secondRisk",
  "thirdRisk",
  "leastCost",
  "secondCost",
  "cheapGuesses",
  "guessProgress",
  "guessOpens",

  // These describe the safe cells whose numbers could tell us something.
  "isStuck",
  "fewSafeCells",
  "safeCells",
  /** Those that touch cells off the frontier. */
  "fewOutwardCells",
  /** The rough chance that none of them proves another cell safe. */
  "stall",
  "outwardStall",
  "noOpening",
  "safeReach",
  "safeNeighbours",
  "safeVariance",
  /**
   * How many pairs of them share a side. Two numbers side by side say much more
   * than one.
   */
  "safePairs",
  "secondProgress",
  // These describe the most promising of the safe cells.
  "bestProgress",
  "bestVariance",
  "bestOffFrontier",
  "bestUnknown",
  "bestOnEdge",
] as const;

export const AT = indicesOf(POSITION_FEATURES);

/** This is used as the risk of a guess when there is no guess to make. */
const EVEN_ODDS = 0.5;
/**
 * A cell is a reasonable guess up to the first risk, and a cheap guess up to
 * the second.
 */
const FAIR_RISK = 0.3;
const CHEAP_RISK = 0.2;

/** Writes the features of the frontier's parts. */
export function describeParts(
  position: Position,
  counter: Counter,
  into: Float64Array,
): void {
  const { frontier } = counter, { partStart } = frontier;
  let live = 0, liveParts = 0, enclosed = 0, enclosedParts = 0;
  let even = 0, spread = 0;
  for (let part = 0; part < frontier.partCount; part++) {
    const isLive = !isEnclosed(position, frontier, part);
    let cells = 0;
    for (let box = partStart[part]; box < partStart[part + 1]; box++) {
      if (counter.boxStatus[box] !== UNKNOWN) continue;
      const risk = counter.boxProbability[box], size = frontier.sizeOf(box);
      cells += size;
      if (isLive) spread += size * risk * (1 - risk);
      if (isLive && Math.abs(risk - EVEN_ODDS) < TOLERANCE) even += size;
    }
    if (cells === 0) continue;
    if (isLive) {
      live += cells;
      liveParts++;
    } else {
      enclosed += cells;
      enclosedParts++;
    }
  }
  into[AT.fewLiveCells] = 3 * few(live, 6) - 1;
  into[AT.someLiveCells] = 3 * few(live, 30) - 1.5;
  into[AT.spread] = 1.5 - 3 * few(spread, 4);
  into[AT.liveParts] = Math.min(liveParts, 5) / 2 - 1;
  into[AT.enclosedParts] = Math.min(enclosedParts, 4);
  into[AT.enclosedCells] = 3 - 3 * few(enclosed, 10);
  into[AT.evenCells] = Math.min(even, 8) / 4;
}

/** Writes the features of the guesses that the frontier offers. */
export function describeGuesses(
  position: Position,
  counter: Counter,
  estimator: ProgressEstimator,
  into: Float64Array,
): void {
  const { cells, cellStart, boxCount } = counter.frontier;
  let least = EVEN_ODDS, second = least, third = least;
  let leastCost = least, secondCost = least, guess: Cell = NO_CELL;
  let dead = 0, cheap = 0;
  for (let box = 0; box < boxCount; box++) {
    if (counter.boxStatus[box] !== UNKNOWN) continue;
    const risk = counter.boxProbability[box];
    if (risk > FAIR_RISK && risk >= third && risk >= secondCost) continue;
    for (let i = cellStart[box]; i < cellStart[box + 1]; i++) {
      const cell = cells[i];
      if (isClearlyDead(position, cell)) {
        if (risk < FAIR_RISK - TOLERANCE) dead++;
        continue;
      }
      if (risk < third) third = risk < second ? second : risk;
      if (risk < second) second = risk < least ? least : risk;
      if (risk < least) least = risk;
      const cheapness = 1 - risk / CHEAP_RISK;
      if (cheapness > 0) cheap += cheapness * cheapness;
      if (risk >= secondCost) continue;
      const cost = risk +
        UNCERTAINTY_PENALTY * uncertaintyAround(position, cell);
      if (cost < secondCost) secondCost = cost < leastCost ? leastCost : cost;
      const lead = leastCost - cost;
      if (lead > TOLERANCE || (lead > -TOLERANCE && cell < guess)) {
        leastCost = cost;
        guess = cell;
      }
    }
  }
  into[AT.deadCells] = Math.min(dead, 4) / 2;
  into[AT.leastRisk] = 8 * least - 1;
  into[AT.secondRisk] = 8 * second - 1.5;
  into[AT.thirdRisk] = 8 * third - 1.5;
  into[AT.leastCost] = 8 * leastCost - 1.5;
  into[AT.secondCost] = 8 * secondCost - 1.5;
  into[AT.cheapGuesses] = 3 - 3 * few(cheap, 1.5);
  if (guess !== NO_CELL) estimator.estimate(guess);
  into[AT.guessProgress] = guess === NO_CELL ? 0 : 3 * estimator.progress - 1;
  into[AT.guessOpens] = guess === NO_CELL ? 0 : estimator.offFrontier / 3;
}
