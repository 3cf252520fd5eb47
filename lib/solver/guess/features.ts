import type { Cell } from "../../board/grid.ts";
import type { Counter } from "../count/counter.ts";
import { firstDirection, MASK_SIZE } from "../directions.ts";
import { MINE, NO_CELL, type Position, SAFE, UNKNOWN } from "../position.ts";
import { doubtAround, isPlainlyDead } from "./safest.ts";
import { DOUBT_AS_RISK, type Survey } from "./survey.ts";

// Every feature is bounded, so that a board unlike those that the weights were
// fitted on cannot make one of them drown the rest. The lists give their order
// in the arrays below.

export const GUESS_FEATURES = [
  "safety",
  /** The risk that 50/50s would cost anyway, with the cell in or beside them. */
  "twinMember",
  "twinWitness",
  "unknownNeighbours",
  "offFrontier",
  /** Near 1 when few cells are left. */
  "lateness",
] as const;

export const OUTCOME_FEATURES = [
  "reached",
  /** There is no safe cell whose number could tell anything. */
  "stuck",
  "fewSafeCells",
  "minesFound",
  /** The rough chance that the safe cells lead nowhere. */
  "stall",
  "riskIfStuck",
  "secondRiskIfStuck",
  /** The next guess's risk, with its doubt added. */
  "costIfStuck",
  "costIfStalled",
  /** How far the layouts have been narrowed down. */
  "information",
  "frontierGrowth",
  "spreadGrowth",
] as const;

/** That of a typical cell off the frontier. */
const OUTSIDE_DOUBT = 12;
/** Stands for the risk of a guess where there is none to make. */
const EVEN_ODDS = 0.5;

/** Describes a guess, and each position that a line of play from it reaches. */
export class Features {
  readonly ofGuess = new Float64Array(GUESS_FEATURES.length);
  readonly ofOutcome = new Float64Array(OUTCOME_FEATURES.length);
  /** In the last outcome: the safe cells whose numbers could tell something. */
  usefulCount = 0;
  /** The one of them whose number should be the easiest to use. */
  mostUseful: Cell = NO_CELL;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly survey: Survey,
  ) {}

  describeGuess(cell: Cell, risk: number): void {
    const { position, survey, ofGuess } = this;
    const safety = 1 - risk;
    ofGuess[0] = safety;
    ofGuess[1] = Math.min(survey.twins.asMember[cell], risk);
    ofGuess[2] = Math.min(survey.twins.asWitness[cell], risk);
    ofGuess[3] = safety * MASK_SIZE[position.unknownAround[cell]] / 8;
    ofGuess[4] = position.openAround[cell] === 0 ? safety : 0;
    ofGuess[5] = safety * 30 / (30 + survey.unknownCount);
  }

  /**
   * Describes a counted position with all its certain cells settled. `mark` is
   * the trail's length at the survey, and `chance` that of getting here.
   */
  describeOutcome(mark: number, chance: number): void {
    const { position, counter, survey, ofOutcome } = this;
    const stall = this.#describeGains(mark);
    const stuck = ofOutcome[1];

    const { cells, cellStart, boxCount } = counter.frontier;
    const hasOutside = counter.outsideCount > 0 &&
      counter.outsideVerdict === UNKNOWN;
    const outside = hasOutside
      ? Math.min(counter.outsideProbability, EVEN_ODDS)
      : EVEN_ODDS;
    let least = outside, second = outside, spread = 0;
    let cost = Math.min(outside + DOUBT_AS_RISK * OUTSIDE_DOUBT, EVEN_ODDS);
    for (let box = 0; box < boxCount; box++) {
      if (counter.boxVerdict[box] !== UNKNOWN) continue;
      const risk = counter.boxProbability[box];
      for (let i = cellStart[box]; i < cellStart[box + 1]; i++) {
        spread += risk * (1 - risk);
        if (risk >= second && risk >= cost) continue;
        if (isPlainlyDead(position, cells[i])) continue;
        if (risk < cost) {
          cost = Math.min(
            cost,
            risk + DOUBT_AS_RISK * doubtAround(position, cells[i]),
          );
        }
        second = Math.min(second, Math.max(least, risk));
        least = Math.min(least, risk);
      }
    }
    ofOutcome[5] = 4 * least * stuck;
    ofOutcome[6] = 4 * second * stuck;
    ofOutcome[7] = 4 * cost * stuck;
    ofOutcome[8] = 4 * cost * stall;
    ofOutcome[9] = Math.min(-Math.log(chance), 9) / 3;
    ofOutcome[10] = Math.min(survey.outsideCount - counter.outsideCount, 16) /
      8;
    ofOutcome[11] = Math.max(-3, Math.min(spread - survey.spread, 3));
  }

  /** Describes the cells settled, and gives the rough chance that they lead nowhere. */
  #describeGains(mark: number): number {
    const { position, counter, ofOutcome } = this;
    const { state, trail, unknownAround, openAround, steps } = position;
    let useful = 0, mines = 0, leastDoubt = Infinity;
    let stall = position.unknownCount > 0 ? 1 : 0;
    for (let i = mark; i < position.trailLength; i++) {
      const cell = trail[i];
      if (cell < 0) continue;
      if (state[cell] === MINE) mines++;
      if (state[cell] !== SAFE || unknownAround[cell] === 0) continue;
      let allSafe = 1, allMined = 1, outside = 0;
      for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
        const other = cell + steps[firstDirection(mask)];
        const risk = counter.probabilityOf(other);
        allSafe *= 1 - risk;
        allMined *= risk;
        if (openAround[other] === 0) outside++;
      }
      useful++;
      stall *= 1 - allSafe - allMined;
      const doubt = MASK_SIZE[unknownAround[cell]] + 2 * outside;
      // The cell breaks a tie, since the trail's order is an accident of history.
      if (
        doubt < leastDoubt || (doubt === leastDoubt && cell < this.mostUseful)
      ) {
        leastDoubt = doubt;
        this.mostUseful = cell;
      }
    }
    this.usefulCount = useful;
    ofOutcome[0] = 1;
    ofOutcome[1] = useful === 0 && position.unknownCount > 0 ? 1 : 0;
    ofOutcome[2] = position.unknownCount > 0 ? 1 / (1 + useful) : 0;
    ofOutcome[3] = Math.min(mines, 6) / 4;
    ofOutcome[4] = stall;
    return stall;
  }
}
