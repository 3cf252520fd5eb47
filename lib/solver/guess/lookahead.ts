import type { Cell } from "../../board/grid.ts";
import type { Counter } from "../count/counter.ts";
import { MASK_SIZE } from "../directions.ts";
import { NO_CELL, type Position, UNKNOWN } from "../position.ts";
import { Features, GUESS_FEATURES, OUTCOME_FEATURES } from "./features.ts";
import { doubtAround, TOLERANCE } from "./safest.ts";
import { DOUBT_AS_RISK, type Survey } from "./survey.ts";

/**
 * The lines of play from a guess are summed up in one vector: for each of these
 * roles, the features of the guesses or positions in it, weighted by their
 * chance. A glance fills only the first two.
 */
export const ROLES = [
  ["guess", GUESS_FEATURES],
  ["end", OUTCOME_FEATURES],
  ["beforeSafeCell", OUTCOME_FEATURES],
  ["endAfterSafeCell", OUTCOME_FEATURES],
  ["beforeNextGuess", OUTCOME_FEATURES],
  ["nextGuess", GUESS_FEATURES],
  ["endAfterNextGuess", OUTCOME_FEATURES],
] as const;

const [
  GUESS,
  END,
  BEFORE_SAFE,
  AFTER_SAFE,
  BEFORE_GUESS,
  NEXT_GUESS,
  AFTER_GUESS,
] = ROLES
  .map((_, role) => ROLES.slice(0, role).flatMap(([, names]) => names).length);

/** A study follows a line for this many more moves, while it is this likely. */
const STUDY_DEPTH = 7;
const WORTH_FOLLOWING = 0.03;
/** With more safe cells than this, the line has plainly got somewhere. */
const MAX_SAFE_CELLS = 5;
const NEGLIGIBLE = 0.001;

/** Tries a guess: every number it could show, and the play that would follow. */
export class Lookahead {
  /** What the last glance or study found. */
  readonly vector = new Float64Array(AFTER_GUESS + OUTCOME_FEATURES.length);
  /** The cost of the counts since `begin`; infinite if one met the work limit. */
  steps = 0;

  readonly #features: Features;
  #mark = 0;
  #offFrontier: Cell[] = [];

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly survey: Survey,
  ) {
    this.#features = new Features(position, counter, survey);
  }

  /** Starts on the position that has just been surveyed. */
  begin(candidates: readonly Cell[]): void {
    const { openAround, trailLength } = this.position;
    this.steps = 0;
    this.#mark = trailLength;
    this.#offFrontier = candidates.filter((cell) => openAround[cell] === 0);
  }

  /** Looks one move ahead. False if the cell's number could tell nothing. */
  glance(cell: Cell): boolean {
    this.vector.fill(0);
    return this.#guess(cell, this.survey.risk[cell], 1, GUESS, 0) > 1;
  }

  /** Follows the likely outcomes on, through safe cells and further guesses. */
  study(cell: Cell): void {
    this.vector.fill(0);
    this.#guess(cell, this.survey.risk[cell], 1, GUESS, STUDY_DEPTH);
  }

  /** The value of the last glance or study under its weights. */
  valueBy(weights: readonly number[]): number {
    let value = 0;
    for (let i = 0; i < weights.length; i++) {
      value += weights[i] * this.vector[i];
    }
    return value;
  }

  #guess(
    cell: Cell,
    risk: number,
    chance: number,
    role: number,
    depth: number,
  ): number {
    this.#features.describeGuess(cell, risk);
    this.#add(role, this.#features.ofGuess, chance);
    const end = role === GUESS ? END : AFTER_GUESS;
    return this.#open(cell, chance * (1 - risk), end, depth);
  }

  /** Adds each outcome of opening a cell, and gives how many there are. */
  #open(cell: Cell, chance: number, end: number, depth: number): number {
    const { position, counter } = this;
    const mark = position.trailLength;
    const fewest = -position.need[cell];
    const most = fewest + MASK_SIZE[position.unknownAround[cell]];
    let outcomes = 0, left = chance;
    for (
      let number = fewest;
      number <= most && left > TOLERANCE * chance;
      number++
    ) {
      position.open(cell, number);
      if (position.propagate() && counter.count()) {
        this.steps += counter.exact ? counter.steps : Infinity;
        let reached = Math.exp(counter.logLayouts - this.survey.logLayouts);
        // The last, least likely numbers go with this one and save their counts.
        if (++outcomes > 1 && left - reached < NEGLIGIBLE) reached = left;
        left -= reached;
        this.#visit(reached, end, counter.exact ? depth : 0);
      }
      position.undo(mark);
    }
    return outcomes;
  }

  #visit(chance: number, end: number, depth: number): void {
    const { position, counter } = this, features = this.#features;
    counter.settleProven();
    features.describeOutcome(this.#mark, chance);
    const { ofOutcome, usefulCount, mostUseful } = features;
    const goesOn = depth > 0 && chance >= WORTH_FOLLOWING &&
      position.unknownCount > 0 && usefulCount <= MAX_SAFE_CELLS;
    if (goesOn && usefulCount > 0) {
      this.#add(BEFORE_SAFE, ofOutcome, chance);
      this.#open(mostUseful, chance, end === END ? AFTER_SAFE : end, depth - 1);
      return;
    }
    const next = goesOn ? this.#nextGuess() : NO_CELL;
    if (next === NO_CELL) return this.#add(end, ofOutcome, chance);
    this.#add(BEFORE_GUESS, ofOutcome, chance);
    this.#guess(
      next,
      counter.probabilityOf(next),
      chance,
      NEXT_GUESS,
      depth - 1,
    );
  }

  /** By rule of thumb: for the same work, depth has paid better than breadth. */
  #nextGuess(): Cell {
    const { position, counter, survey } = this;
    const { cells, cellStart, boxCount } = counter.frontier;
    let best = NO_CELL, leastCost = 1;
    const consider = (cell: Cell): void => {
      if (position.state[cell] !== UNKNOWN) return;
      // The survey's 50/50s may be settled by now, so they count for half.
      const risk = counter.probabilityOf(cell);
      const netRisk = (risk + survey.netRisk(cell, risk)) / 2;
      if (netRisk > leastCost) return;
      const cost = netRisk + DOUBT_AS_RISK * doubtAround(position, cell);
      if (cost >= leastCost) return;
      best = cell;
      leastCost = cost;
    };
    for (let i = 0; i < cellStart[boxCount]; i++) consider(cells[i]);
    this.#offFrontier.forEach(consider);
    return best;
  }

  #add(role: number, features: Float64Array, weight: number): void {
    const { vector } = this;
    for (let i = 0; i < features.length; i++) {
      vector[role + i] += weight * features[i];
    }
  }
}
