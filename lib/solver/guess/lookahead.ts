// The lookahead values a guess by trying what could follow it (an expectimax
// search).
//
// For each number that the cell could show, it counts the new position, which
// also gives the chance of that number. The value network then evaluates the
// position. A shallow search stops there. A deep search plays on, through safe
// cells and the policy network's guesses, for as long as the line matters
// enough.
//
// For example, a line is reached 20% of the time, and the value network sees a
// 10% chance of losing soon after. The expected loss is 0.02. So the search
// follows the line if the cutoff is 0.012, and stops if it is 0.025.

import { type Cell, cellCount } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { MASK_SIZE } from "../directions.ts";
import type { Position } from "../position.ts";
import { NARROW } from "./fast.ts";
import { FiftyFifties, fiftyFiftyRisk } from "./fifty_fifties.ts";
import { TOLERANCE } from "./heuristics.ts";
import { DEEP_WEIGHTS, SHALLOW_WEIGHTS } from "./learned/terms.ts";
import { few } from "./network.ts";
import type { PolicyGuess, PolicyNetwork } from "./policy_network.ts";
import { CHANGE_TERMS, GUESS_TERMS, TERM, TERMS, valueOf } from "./terms.ts";
import { FORECAST, type ValueNetwork } from "./value_network.ts";

/** A guess and its value, where a safe move is worth about 1. */
export interface ValuedGuess {
  readonly cell: Cell;
  readonly value: number;
}

/**
 * This cutoff gives a shallow search, which stops after the guess's own number.
 */
export const SHALLOW_CUTOFF = Infinity;

/**
 * A line with more useful safe cells than this has clearly made progress, so
 * the search stops there.
 */
export const MAX_SAFE_CELLS = 6;
const MAX_MOVES = 16;
/**
 * Once the remaining numbers of a cell are this unlikely, they are not counted.
 */
const NEGLIGIBLE = 0.001;
/** The cost of evaluating a position, in the same steps as a count. */
const STEPS_PER_EVALUATION = 300;
/** The cost of scanning a large board for a guess. */
const STEPS_PER_1024_CELLS = 100;
/** These bounds keep one term from outweighing all the others. */
const MAX_MINES_FOUND = 6;
const MAX_RATIO = 2;
/**
 * When the logarithm of the number of layouts is this, the game's phase is one
 * half.
 */
const MIDWAY = 20;

/**
 * Searches the guesses of one position. Call `begin` once, and then `explore`
 * for each guess.
 */
export class Lookahead {
  /** What the last call of `explore` found, indexed by `TERM`. */
  readonly terms = new Float64Array(TERMS.length);
  /** The value network's chance of winning, summed over the same lines. */
  winChance = 0;
  /** This runs from 0 at the start of a game to 1 at its end. */
  phase = 0;
  /**
   * This is below zero once the budget is spent, or once a count has reached
   * its work limit.
   */
  stepsLeft = 0;

  readonly #fiftyFifties: FiftyFifties;
  /** The value network's inputs and last hidden units, without the biases. */
  readonly #units: readonly Float64Array[];
  #cutoff = SHALLOW_CUTOFF;
  // These describe the position before the guess.
  #mark = 0;
  #logLayouts = 0;
  #minesLeft = 0;
  #farScale = 1;
  #winScale = 1;
  #unitsBefore: Float64Array[] = [];

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly policy: PolicyNetwork,
    readonly valueNetwork: ValueNetwork,
  ) {
    this.#fiftyFifties = new FiftyFifties(position, counter);
    const { input, values } = valueNetwork.network;
    this.#units = [input, values.at(-2)!].map((layer) => layer.subarray(0, -1));
  }

  /**
   * Prepares to search a position that has just been counted, and overwrites
   * that count. If it finds a 50/50 that cannot be avoided, it returns one of
   * its cells.
   */
  begin(maxSteps: number): Cell | undefined {
    const { position, counter, valueNetwork } = this,
      { chances } = valueNetwork;
    this.stepsLeft = maxSteps;
    this.phase = few(counter.logLayouts, MIDWAY);
    this.#mark = position.trailLength;
    this.#logLayouts = counter.logLayouts;
    this.#minesLeft = position.minesLeft;
    valueNetwork.evaluate(this.#mark);
    this.#farScale = chances[FORECAST.near] / chances[FORECAST.far];
    this.#winScale = chances[FORECAST.near] / chances[FORECAST.win];
    this.#unitsBefore = this.#units.map((layer) => layer.slice());
    return this.#fiftyFifties.find(maxSteps / 4);
  }

  /**
   * Fills `terms` for a guess. A line is followed while the chance of reaching
   * it and then losing soon is at least `cutoff`. It returns false if the cell
   * can show only one number, and so would tell us nothing.
   */
  explore({ cell, value, features }: PolicyGuess, cutoff: number): boolean {
    const { risk, unavoidableRisk } = this.#fiftyFifties;
    this.#cutoff = cutoff;
    this.terms.fill(0);
    this.winChance = 0;
    this.terms[TERM.policy] = value;
    this.terms[TERM.unavoidableRisk] = unavoidableRisk[cell];
    if (features) this.terms.set(features, GUESS_TERMS);
    return this.#open(cell, 1 - risk[cell], MAX_MOVES) > 1;
  }

  /** The value of the guess that was explored last. */
  get value(): number {
    const isShallow = this.#cutoff === SHALLOW_CUTOFF;
    const weights = isShallow ? SHALLOW_WEIGHTS : DEEP_WEIGHTS;
    return valueOf(this.terms, weights, this.phase);
  }

  /**
   * Visits each number that a safe cell could show, and returns how many there
   * are.
   */
  #open(cell: Cell, chance: number, movesLeft: number): number {
    const { position, counter } = this;
    const mark = position.trailLength;
    const fewest = -position.need[cell];
    const most = fewest + MASK_SIZE[position.unknownAround[cell]];
    let outcomes = 0, left = chance;
    for (let number = fewest; number <= most; number++) {
      if (left <= TOLERANCE * chance || this.stepsLeft < 0) break;
      position.open(cell, number);
      if (position.propagate() && counter.count()) {
        this.stepsLeft -= counter.exact
          ? counter.steps + STEPS_PER_EVALUATION
          : Infinity;
        let reached = Math.exp(counter.logLayouts - this.#logLayouts);
        // If the remaining numbers are very unlikely, their chance is added to
        // this one, which saves counting them.
        if (++outcomes > 1 && left - reached < NEGLIGIBLE) reached = left;
        left -= reached;
        if (counter.exact) this.#visit(reached, movesLeft - 1);
      }
      position.undo(mark);
    }
    return outcomes;
  }

  #visit(chance: number, movesLeft: number): void {
    const { counter, valueNetwork, terms } = this;
    // Step 1. Settle every certain cell, and evaluate the position.
    counter.settleProven();
    valueNetwork.evaluate(this.#mark);

    // Step 2. Stop if little can be lost here. The network's error grows with
    // the danger that it sees, so searching helps most where chance times
    // danger is large.
    const expectedLoss = chance * (1 - valueNetwork.chances[FORECAST.near]);
    const shouldStop = expectedLoss < this.#cutoff || movesLeft === 0 ||
      valueNetwork.usefulCount > MAX_SAFE_CELLS;
    if (shouldStop) return this.#end(chance);

    // Step 3. A safe cell costs nothing to open, so it comes before any guess.
    if (valueNetwork.usefulCount > 0) {
      this.#open(valueNetwork.mostUseful, chance, movesLeft);
      return;
    }

    // Step 4. Try only the policy network's first choice. For the same work, a
    // deeper search gains more than trying several cells.
    const { cells, count } = this.policy.rank(NARROW);
    this.stepsLeft -= STEPS_PER_1024_CELLS * (cellCount(this.position) >> 10);
    if (count === 0) return this.#end(chance);
    const cell = cells[0], risk = counter.probabilityOf(cell);

    // Step 5. Credit the guess with the risk that 50/50s would cost anyway. The
    // exact measure dates from before the first guess, and the up-to-date one
    // is only an estimate, so both are terms.
    const unavoidableRisk = Math.max(
      -risk,
      Math.min(this.#fiftyFifties.unavoidableRisk[cell], risk),
    );
    terms[TERM.laterUnavoidableRisk] += chance * unavoidableRisk;
    terms[TERM.laterFiftyFiftyRisk] += chance *
      fiftyFiftyRisk(this.position, counter, cell, risk);
    this.#open(cell, chance * (1 - risk), movesLeft);
  }

  /** Ends a line at the position that has just been evaluated. */
  #end(chance: number): void {
    const { terms } = this, { chances } = this.valueNetwork;
    const minesFound = this.#minesLeft - this.position.minesLeft;
    this.winChance += chance * this.valueNetwork.winChance;
    terms[TERM.survival] += chance;
    terms[TERM.near] += chance * chances[FORECAST.near];
    terms[TERM.far] += chance *
      Math.min(chances[FORECAST.far] * this.#farScale, MAX_RATIO);
    terms[TERM.win] += chance *
      Math.min(chances[FORECAST.win] * this.#winScale, MAX_RATIO);
    terms[TERM.minesFound] += chance *
      Math.min(minesFound / MAX_MINES_FOUND, 1);
    // The network is not run for a game that is already won.
    if (this.position.unknownCount > 0) {
      this.#addChanges(chance * chances[FORECAST.near]);
    }
  }

  #addChanges(weight: number): void {
    const { terms } = this;
    let term = CHANGE_TERMS;
    for (let layer = 0; layer < this.#units.length; layer++) {
      const now = this.#units[layer], before = this.#unitsBefore[layer];
      for (let i = 0; i < now.length; i++) {
        terms[term++] += weight * (now[i] - before[i]);
      }
    }
  }
}
