// Trains the value network by temporal-difference learning, TD(lambda).
//
// The fast player plays games. The target for a position is the safety of the
// move that was made, times the forecast for what followed. For example, a
// guess that is 90% safe and leads to a 50% chance gives a target of 45%. Using
// the safety, and not whether the guess happened to survive, removes luck from
// the targets.

import { LEVELS } from "../../board/mod.ts";
import type { RandomInteger } from "../count/sample.ts";
import { NARROW, QUICK_SEARCH } from "../guess/fast.ts";
import { fiftyFiftyRisk } from "../guess/fifty_fifties.ts";
import { safestCell } from "../guess/heuristics.ts";
import { SHOWS_MINE } from "../guess/layouts.ts";
import { MAX_SAFE_CELLS } from "../guess/lookahead.ts";
import type { Weights } from "../guess/network.ts";
import { chanceOfOutput, FORECAST } from "../guess/value_network.ts";
import { AdamOptimiser, weightsOf } from "./optimiser.ts";
import {
  dealGames,
  type KnownLayout,
  TrainingSolver,
} from "./training_solver.ts";

/**
 * In the `near` forecast, a danger that is this many cells away counts 1/e as
 * much.
 */
const HORIZON = 25;
/**
 * The share of a target that comes from later play. The rest comes from the
 * next forecast.
 */
const LAMBDA = 0.6;
/**
 * After this many safe cells in a row, no more positions are recorded until the
 * next guess.
 */
const MAX_RUN = 9;
/**
 * One guess in this many is not the best one, because the lookahead also meets
 * the positions after such guesses.
 */
const EXPLORE_EVERY = 5;
const GAMES_PER_UPDATE = 4000;
const USES_PER_EXAMPLE = 1.5;
const BATCH = 128;
const RATE = 0.003;
/**
 * How much each forecast's error counts. `near` counts most, because it decides
 * most choices.
 */
const LOSS_WEIGHTS = [3, 1, 0.7];

/** A position of a game, and the move that was made in it. */
interface VisitedPosition {
  readonly features: number[];
  readonly forecast: number[];
  readonly unknownCount: number;
  safety: number;
  /** The safety, plus the risk that a 50/50 would have cost anyway. */
  adjustedSafety: number;
  /**
   * Whether the best move was made and was safe. Only then can the next
   * position give this one a target.
   */
  hasTarget: boolean;
}

type TrainingExample = readonly [features: number[], target: number[]];

/** Returns better weights for the value network, starting from those in use. */
export function trainValueNetwork(games: number, draw: RandomInteger): Weights {
  const expert = new TrainingSolver(LEVELS.expert),
    { network } = expert.valueNetwork;
  const optimiser = new AdamOptimiser(network);
  let examples: TrainingExample[] = [], played = 0;
  for (const [solver, layout] of dealGames(expert, games, draw)) {
    examples.push(...examplesOf(...playGame(solver, layout, draw)));
    if (++played % GAMES_PER_UPDATE !== 0 && played < games) continue;
    const rate = RATE * Math.max(1 - played / games, 0.02);
    for (let i = 1; i <= USES_PER_EXAMPLE * examples.length; i++) {
      const [features, target] = examples[draw(examples.length)];
      network.input.set(features);
      network.run();
      optimiser.add(
        target.map((chance, k) =>
          LOSS_WEIGHTS[k] * (chanceOfOutput(network.output[k]) - chance)
        ),
      );
      if (i % BATCH === 0) optimiser.step(rate);
    }
    examples = [];
  }
  return weightsOf(network);
}

/**
 * Plays a game. It returns the positions that it visited, and the chance of
 * winning from where it stopped.
 */
function playGame(
  solver: TrainingSolver,
  layout: KnownLayout,
  draw: RandomInteger,
): [VisitedPosition[], number] {
  const { position, counter, valueNetwork, fast } = solver;
  const visits: VisitedPosition[] = [];
  for (let mark = 0, run = 0;;) {
    position.propagate();
    counter.count();
    counter.settleProven();
    const { unknownCount } = position;
    if (unknownCount === 0) return [visits, 1];
    valueNetwork.evaluate(mark);
    const visit: VisitedPosition = {
      features: Array.from(valueNetwork.network.input),
      forecast: Array.from(valueNetwork.chances),
      unknownCount,
      safety: 1,
      adjustedSafety: 1,
      hasTarget: true,
    };
    visits.push(visit);
    const { usefulCount, mostUseful } = valueNetwork;
    if (
      usefulCount > 0 && usefulCount <= MAX_SAFE_CELLS + 1 && ++run <= MAX_RUN
    ) {
      position.open(mostUseful, layout[mostUseful]);
      continue;
    }
    solver.openSafeCells(layout, mark);
    mark = position.trailLength;
    run = 0;
    if (usefulCount > 0 || position.unknownCount < unknownCount) continue;

    const isolatedGuess = fast.exact.solveIsolatedPart(QUICK_SEARCH);
    const solution = isolatedGuess === undefined &&
      fast.exact.solveBoard(QUICK_SEARCH);
    if (solution) return [visits, solution.winChance];
    const { cells, count } = fast.policy.rank(NARROW);
    const place =
      isolatedGuess === undefined && count > 1 && draw(EXPLORE_EVERY) === 0
        ? 1 + draw(Math.min(count - 1, 4))
        : 0;
    const cell = isolatedGuess ??
      (count > 0 ? cells[place] : safestCell(position, counter));
    const risk = counter.probabilityOf(cell);
    visit.safety = 1 - risk;
    if (isolatedGuess === undefined) {
      visit.adjustedSafety = 1 - risk +
        fiftyFiftyRisk(position, counter, cell, risk);
    }
    visit.hasTarget = place === 0 && layout[cell] !== SHOWS_MINE;
    if (layout[cell] === SHOWS_MINE) return [visits, 0];
    position.open(cell, layout[cell]);
  }
}

/** Works out the targets, going backwards from the end of a game. */
function examplesOf(
  visits: readonly VisitedPosition[],
  lastChance: number,
): TrainingExample[] {
  const examples: TrainingExample[] = [];
  let later = [lastChance, lastChance, lastChance];
  for (let i = visits.length - 1; i >= 0; i--) {
    const { features, forecast, safety, adjustedSafety, ...visit } = visits[i];
    if (!visit.hasTarget) {
      later = forecast;
      continue;
    }
    const next = visits[i + 1] ?? visit;
    const nearness = Math.exp(
      (next.unknownCount - visit.unknownCount) / HORIZON,
    );
    const target: number[] = [];
    target[FORECAST.near] = adjustedSafety *
      (1 - nearness * (1 - later[FORECAST.near]));
    target[FORECAST.far] = adjustedSafety * later[FORECAST.far];
    target[FORECAST.win] = safety * later[FORECAST.win];
    examples.push([features, target]);
    later = target.map((chance, k) =>
      forecast[k] + LAMBDA * (chance - forecast[k])
    );
  }
  return examples;
}
