import { type Cell, cellCount } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { MASK_SIZE } from "../directions.ts";
import type { Position } from "../position.ts";
import { TERM, TERMS } from "./blend.ts";
import { NARROW } from "./fast.ts";
import type { Instinct } from "./instinct.ts";
import { few } from "./network.ts";
import { FORECAST, type Outlook } from "./outlook.ts";
import { TOLERANCE } from "./safest.ts";
import { twinShare } from "./twin_share.ts";
import { Twins } from "./twins.ts";

/** A guess, and its worth on a scale where 1 is about a safe move's. */
export interface ValuedGuess {
  readonly cell: Cell;
  readonly value: number;
}

/** As a grain: no line is followed past the guess's own number. */
export const GLANCE_GRAIN = Infinity;

/** With more safe cells than this, a line has plainly got somewhere. */
export const MAX_SAFE_CELLS = 6;
const MAX_MOVES = 16;
/** The least likely numbers of a cell are not counted once they are this rare. */
const NEGLIGIBLE = 0.001;
/** What judging a position costs, in the steps of a count. */
const STEPS_PER_JUDGEMENT = 300;
/** What looking over a large board for a guess costs. */
const STEPS_PER_1024_CELLS = 100;
/** Bounds that keep one term from drowning the rest. */
const MAX_MINES_FOUND = 6;
const MAX_RATIO = 2;
/** With this logarithm of the layouts left, a game is half early and half late. */
const MIDWAY = 20;

/** Tries a guess: every number it could show, and the play that would follow. */
export class Lookahead {
  /** What the last exploration found, by `TERM`. */
  readonly terms = new Float64Array(TERMS.length);
  /** From 0 with the whole game to go, to 1 with none of it. */
  lateness = 0;
  /** Below zero once the budget is spent, or a count has met the work limit. */
  stepsLeft = 0;

  readonly #twins: Twins;
  #grain = GLANCE_GRAIN;
  // Of the position before the guess.
  #mark = 0;
  #logLayouts = 0;
  #minesLeft = 0;
  #farScale = 1;
  #winScale = 1;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly instinct: Instinct,
    private readonly outlook: Outlook,
  ) {
    this.#twins = new Twins(position, counter);
  }

  /**
   * Starts on a position that has just been counted, and overwrites the count.
   * Gives the cell of a 50/50 that cannot be avoided, if it finds one.
   */
  begin(maxSteps: number): Cell | undefined {
    const { position, counter, outlook } = this, { chances } = outlook;
    this.stepsLeft = maxSteps;
    this.lateness = few(counter.logLayouts, MIDWAY);
    this.#mark = position.trailLength;
    this.#logLayouts = counter.logLayouts;
    this.#minesLeft = position.minesLeft;
    outlook.judge(this.#mark);
    this.#farScale = chances[FORECAST.near] / chances[FORECAST.far];
    this.#winScale = chances[FORECAST.near] / chances[FORECAST.win];
    return this.#twins.find(maxSteps / 4);
  }

  /**
   * Fills `terms` for a guess that instinct has valued. A line is followed while
   * the chance of getting there and then failing soon is at least `grain`.
   * False if the cell's number could tell nothing.
   */
  explore({ cell, value }: ValuedGuess, grain: number): boolean {
    const { risk, relief } = this.#twins;
    this.#grain = grain;
    this.terms.fill(0);
    this.terms[TERM.instinct] = value;
    this.terms[TERM.relief] = relief[cell];
    return this.#open(cell, 1 - risk[cell], MAX_MOVES) > 1;
  }

  /** Visits each number that a safe cell could show, and gives how many there are. */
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
          ? counter.steps + STEPS_PER_JUDGEMENT
          : Infinity;
        let reached = Math.exp(counter.logLayouts - this.#logLayouts);
        // The last, least likely numbers go with this one and save their counts.
        if (++outcomes > 1 && left - reached < NEGLIGIBLE) reached = left;
        left -= reached;
        if (counter.exact) this.#visit(reached, movesLeft - 1);
      }
      position.undo(mark);
    }
    return outcomes;
  }

  #visit(chance: number, movesLeft: number): void {
    const { counter, outlook, terms } = this;
    // Step 1. Judge the position as it stands, with all that is certain settled.
    counter.settleProven();
    outlook.judge(this.#mark);

    // Step 2. Stop where little is at stake. The judgement errs by a share of the
    // danger that it sees, so the search goes where chance times danger is large.
    const stake = chance * (1 - outlook.chances[FORECAST.near]);
    const isSettled = stake < this.#grain || movesLeft === 0 ||
      outlook.usefulCount > MAX_SAFE_CELLS;
    if (isSettled) return this.#end(chance);

    // Step 3. A safe cell costs nothing to open, so it comes before any guess.
    if (outlook.usefulCount > 0) {
      this.#open(outlook.mostUseful, chance, movesLeft);
      return;
    }

    // Step 4. Guess by instinct alone: for the same work, depth pays better than
    // trying several cells.
    const { cells, count } = this.instinct.rank(NARROW);
    this.stepsLeft -= STEPS_PER_1024_CELLS * (cellCount(this.position) >> 10);
    if (count === 0) return this.#end(chance);
    const cell = cells[0], risk = counter.probabilityOf(cell);

    // Step 5. Give back what 50/50s would have cost anyway. The exact measure is
    // from before the first guess, and the fresh one is rough, so both are kept.
    const relief = Math.max(-risk, Math.min(this.#twins.relief[cell], risk));
    terms[TERM.laterRelief] += chance * relief;
    terms[TERM.laterTwinShare] += chance *
      twinShare(this.position, counter, cell, risk);
    this.#open(cell, chance * (1 - risk), movesLeft);
  }

  /** Ends a line at the position that has just been judged. */
  #end(chance: number): void {
    const { terms } = this, { chances } = this.outlook;
    const minesFound = this.#minesLeft - this.position.minesLeft;
    terms[TERM.survival] += chance;
    terms[TERM.near] += chance * chances[FORECAST.near];
    terms[TERM.far] += chance *
      Math.min(chances[FORECAST.far] * this.#farScale, MAX_RATIO);
    terms[TERM.win] += chance *
      Math.min(chances[FORECAST.win] * this.#winScale, MAX_RATIO);
    terms[TERM.minesFound] += chance *
      Math.min(minesFound / MAX_MINES_FOUND, 1);
  }
}
