import type { Cell } from "../../board/grid.ts";
import type { Counter } from "../count/counter.ts";
import { firstDirection, MASK_SIZE } from "../directions.ts";
import { MINE, NO_CELL, type Position, SAFE, UNKNOWN } from "../position.ts";
import { doubtAround, isPlainlyDead } from "./safest.ts";
import type { Survey } from "./survey.ts";

export const FEATURE_COUNT = 32;

/** Numbers this unlikely, all together, are not worth a count each. */
const NEGLIGIBLE = 0.002;

/** Tries a guess: each number it could show, and the position that follows. */
export class Outcomes {
  count = 0;
  readonly chance = new Float64Array(9);
  /** A row of `FEATURE_COUNT` for each outcome. */
  readonly features = new Float64Array(9 * FEATURE_COUNT);
  steps = 0;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly survey: Survey,
  ) {}

  /** False if some outcome was past the work limit. */
  tryGuess(cell: Cell): boolean {
    const { position, counter, survey } = this;
    const mark = position.trailLength;
    const fewest = -position.need[cell];
    const most = fewest + MASK_SIZE[position.unknownAround[cell]];
    const safety = 1 - survey.risk[cell];
    let left = safety;
    this.count = this.steps = 0;
    for (let number = fewest; number <= most; number++) {
      position.open(cell, number);
      const isPossible = position.propagate() && counter.count();
      this.steps += counter.steps;
      if (isPossible && counter.exact) {
        const chance = Math.exp(counter.logLayouts - survey.logLayouts);
        for (const proven of counter.provenCells()) {
          position.settle(proven, counter.verdictOf(proven));
        }
        this.#describe(cell, mark, chance);
        this.chance[this.count++] = chance;
        left -= chance;
      }
      position.undo(mark);
      if (!counter.exact) return false;
      if (this.count > 1 && left < NEGLIGIBLE * safety) break;
    }
    for (let i = 0; i < this.count; i++) {
      this.chance[i] *= safety / (safety - left);
    }
    return true;
  }

  #describe(guess: Cell, mark: number, chance: number): void {
    const { position, counter, survey, features } = this;
    const { state, trail, unknownAround, openAround, steps } = position;

    let useful = 0, idle = 0, mines = 0, stall = 1, reach = 0, leastDoubt = 24;
    for (let i = mark; i < position.trailLength; i++) {
      const cell = trail[i];
      if (cell < 0) continue;
      if (state[cell] === MINE) mines++;
      if (state[cell] !== SAFE) continue;
      if (unknownAround[cell] === 0) {
        idle++;
        continue;
      }
      useful++;
      let allSafe = 1, allMined = 1, outside = 0;
      for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
        const other = cell + steps[firstDirection(mask)];
        const risk = counter.probabilityOf(other);
        allSafe *= 1 - risk;
        allMined *= risk;
        if (openAround[other] === 0) outside++;
      }
      stall *= 1 - allSafe - allMined;
      reach += outside;
      leastDoubt = Math.min(
        leastDoubt,
        MASK_SIZE[unknownAround[cell]] + 2 * outside,
      );
    }

    const { frontier } = counter;
    const outsideRisk =
      counter.outsideCount > 0 && counter.outsideVerdict === UNKNOWN
        ? counter.outsideProbability
        : 0.5;
    let first = 0.5,
      second = 0.5,
      next = NO_CELL,
      eased = 0.5,
      spread = 0,
      dead = 0,
      even = 0;
    for (let box = 0; box < frontier.boxCount; box++) {
      if (counter.boxVerdict[box] !== UNKNOWN) continue;
      const risk = counter.boxProbability[box];
      for (
        let i = frontier.cellStart[box];
        i < frontier.cellStart[box + 1];
        i++
      ) {
        const cell = frontier.cells[i];
        spread += risk * (1 - risk);
        if (Math.abs(risk - 0.5) < 1e-9) even++;
        if (isPlainlyDead(position, cell)) {
          dead += risk * (1 - risk);
          continue;
        }
        if (risk < eased) {
          eased = Math.min(eased, risk + 0.004 * doubtAround(position, cell));
        }
        if (risk < first) {
          second = first;
          first = risk;
          next = cell;
        } else if (risk < second) second = risk;
      }
    }
    if (position.unknownCount === 0) {
      first =
        second =
        eased =
        stall =
          0;
    }
    const best = Math.min(first, outsideRisk);
    const stuck = useful === 0 && position.unknownCount > 0 ? 1 : 0;
    const safety = 1 - survey.risk[guess];
    const consumed = survey.outsideCount - counter.outsideCount;

    let at = this.count * FEATURE_COUNT;
    features[at++] = stuck;
    features[at++] = 1 / (1 + useful);
    features[at++] = Math.min(useful, 8) / 8;
    features[at++] = Math.min(idle, 3) / 3;
    features[at++] = Math.min(mines, 4) / 4;
    features[at++] = stall;
    features[at++] = Math.min(reach, 20) / 20;
    features[at++] = leastDoubt / 24;
    features[at++] = 4 * best;
    features[at++] = 4 * best * stuck;
    features[at++] = 4 * best * stall;
    features[at++] = 4 * Math.min(second, outsideRisk) * stuck;
    features[at++] = 4 * Math.min(eased, outsideRisk + 0.05) * stuck;
    features[at++] = 4 * Math.min(eased, outsideRisk + 0.05) * stall;
    features[at++] = next === NO_CELL
      ? 0
      : stuck * Math.min(doubtAround(position, next), 24) / 24;
    features[at++] = Math.min(-Math.log(chance), 6) / 3;
    features[at++] = Math.min(consumed, 12) / 8;
    features[at++] = Math.max(-2, Math.min(spread - survey.spread, 2));
    features[at++] = Math.max(-1, Math.min(dead - survey.dead, 1));
    features[at++] = Math.max(-4, Math.min(even - survey.even, 4)) / 4;
    features[at++] = 5 * Math.min(survey.twins.asMember[guess], 1 - safety) /
      safety;
    features[at++] = 5 * Math.min(survey.twins.asWitness[guess], 1 - safety) /
      safety;
    features[at++] = 4 * Math.min(survey.risk[guess] - survey.leastRisk, 0.5);
    features[at++] = MASK_SIZE[position.onBoard[guess]] / 8;
    features[at++] = MASK_SIZE[unknownAround[guess]] / 8;
    features[at++] = openAround[guess] === 0 ? 1 : 0;
    features[at++] = 4 / (3 + survey.regionSize[guess]);
    features[at++] = survey.regionSize[guess] / survey.unknownCount;
    features[at++] = 30 / (30 + survey.unknownCount);
    features[at++] = survey.unknownCount / state.length;
    features[at++] = 4 * Math.min(survey.density, 0.4);
    features[at++] = 4 * Math.min(survey.leastRisk, 0.4);
  }
}
