import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { NO_CELL, type Position, UNKNOWN } from "../position.ts";
import { isEnclosed } from "./enclosure.ts";
import { few } from "./network.ts";
import { AT } from "./position_features.ts";
import type { Prospect } from "./prospect.ts";
import {
  DOUBT_AS_RISK,
  doubtAround,
  isPlainlyDead,
  TOLERANCE,
} from "./safest.ts";

/** Stands for the risk of a guess where there is none to make. */
const EVEN_ODDS = 0.5;
/** Up to these risks a cell looks like a guess at all, and like a cheap one. */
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
      if (counter.boxVerdict[box] !== UNKNOWN) continue;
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
  prospect: Prospect,
  into: Float64Array,
): void {
  const { cells, cellStart, boxCount } = counter.frontier;
  let least = EVEN_ODDS, second = least, third = least;
  let leastCost = least, secondCost = least, guess: Cell = NO_CELL;
  let dead = 0, cheap = 0;
  for (let box = 0; box < boxCount; box++) {
    if (counter.boxVerdict[box] !== UNKNOWN) continue;
    const risk = counter.boxProbability[box];
    if (risk > FAIR_RISK && risk >= third && risk >= secondCost) continue;
    for (let i = cellStart[box]; i < cellStart[box + 1]; i++) {
      const cell = cells[i];
      if (isPlainlyDead(position, cell)) {
        if (risk < FAIR_RISK - TOLERANCE) dead++;
        continue;
      }
      if (risk < third) third = risk < second ? second : risk;
      if (risk < second) second = risk < least ? least : risk;
      if (risk < least) least = risk;
      const cheapness = 1 - risk / CHEAP_RISK;
      if (cheapness > 0) cheap += cheapness * cheapness;
      if (risk >= secondCost) continue;
      const cost = risk + DOUBT_AS_RISK * doubtAround(position, cell);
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
  if (guess !== NO_CELL) prospect.judge(guess);
  into[AT.guessProgress] = guess === NO_CELL ? 0 : 3 * prospect.progress - 1;
  into[AT.guessOpens] = guess === NO_CELL ? 0 : prospect.offFrontier / 3;
}
