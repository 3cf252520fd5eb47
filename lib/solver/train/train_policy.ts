// Trains the policy network to agree with the lookahead, which is its teacher.
//
// It plays games, and at each guess the lookahead values the candidates. A
// softmax turns the teacher's values and the network's values into two sets of
// probabilities. Gradient descent then reduces the cross-entropy between them.

import { type Cell, cellsWhere, LEVELS } from "../../board/mod.ts";
import type { RandomInteger } from "../count/sample.ts";
import { MAX_STEPS } from "../guess/best.ts";
import { QUICK_SEARCH } from "../guess/fast.ts";
import type { Network, Weights } from "../guess/network.ts";
import { CORRECTION_SCALE } from "../guess/policy_network.ts";
import { TERM } from "../guess/terms.ts";
import { OPEN, type Position } from "../position.ts";
import { AdamOptimiser, weightsOf } from "./optimiser.ts";
import { dealGames, TrainingSolver } from "./training_solver.ts";

const SHORTLIST_LIMITS = { cells: 10, deficit: 0.1 };
const CUTOFF = 0.025;
/**
 * The teacher's weight for each term. They are fixed here, so that this stage
 * does not depend on the fitted weights.
 */
const TEACHER = {
  near: 0.7,
  survival: 0.25,
  minesFound: 0.02,
  unavoidableRisk: 0.8,
  laterUnavoidableRisk: 0.4,
  laterFiftyFiftyRisk: 0.4,
};
/**
 * The softmax temperature. A guess that is this far behind in value gets 1/e of
 * the probability.
 */
const TEMPERATURE = 0.02;
/**
 * Positions with a trail no longer than this come up in many games, so their
 * results are cached.
 */
const COMMON_TRAIL = 14;
const EPOCHS = 10;
const BATCH = 32;
const RATE = 0.003;

interface TrainingGuess {
  readonly cell: Cell;
  readonly features: Float32Array;
  readonly heuristicValue: number;
  target: number;
}

/**
 * Returns better weights for the policy network, starting from those in use.
 */
export function trainPolicyNetwork(
  games: number,
  draw: RandomInteger,
): Weights {
  const expert = new TrainingSolver(LEVELS.expert),
    { network } = expert.fast.policy;
  const examples: TrainingGuess[][] = [],
    common = new Map<string, TrainingGuess[]>();
  for (const [solver, layout] of dealGames(expert, games, draw)) {
    const { position, fast } = solver;
    solver.play(layout, () => {
      const isolatedGuess = fast.exact.solveIsolatedPart(QUICK_SEARCH);
      if (isolatedGuess !== undefined || fast.exact.solveBoard(QUICK_SEARCH)) {
        return isolatedGuess;
      }
      const key = position.trailLength > COMMON_TRAIL
        ? undefined
        : keyOf(position);
      const fallback = fast.byPolicy();
      const candidates = (key && common.get(key)) || candidatesOf(solver);
      if (key) common.set(key, candidates);
      if (candidates.length === 0) return fallback;
      examples.push(candidates);
      return candidates[
        draw(4) === 0 ? draw(Math.min(candidates.length, 3)) : 0
      ].cell;
    });
  }
  const optimiser = new AdamOptimiser(network),
    steps = EPOCHS * examples.length;
  for (let step = 1; step <= steps; step++) {
    learn(examples[draw(examples.length)], network, optimiser);
    if (step % BATCH === 0) {
      optimiser.step(RATE * Math.max(1 - step / steps, 0.02));
    }
  }
  return weightsOf(network);
}

function keyOf(position: Position): string {
  const { rows, cols, mines, state } = position;
  const numbers = cellsWhere(position, (cell) => state[cell] === OPEN)
    .map((cell) => `${cell}=${position.numberOn(cell)}`);
  return `${rows} ${cols} ${mines} ${numbers}`;
}

/**
 * Returns the candidates of a counted position, with the teacher's choice
 * first.
 */
function candidatesOf(
  { fast: { policy }, best: { lookahead } }: TrainingSolver,
): TrainingGuess[] {
  const candidates: TrainingGuess[] = [];
  policy.rank(SHORTLIST_LIMITS, (cell, heuristicValue) => {
    const features = Float32Array.from(policy.network.input);
    candidates.push({ cell, features, heuristicValue, target: 0 });
  });
  if (lookahead.begin(MAX_STEPS) !== undefined) return [];
  for (const candidate of candidates) {
    lookahead.explore({ cell: candidate.cell, value: 0 }, CUTOFF);
    for (const [name, weight] of Object.entries(TEACHER)) {
      candidate.target += weight *
        lookahead.terms[TERM[name as keyof typeof TEACHER]];
    }
  }
  return lookahead.stepsLeft < 0
    ? []
    : candidates.sort((a, b) => b.target - a.target);
}

/**
 * Adds the gradient that moves the network's probabilities towards the
 * teacher's.
 */
function learn(
  candidates: readonly TrainingGuess[],
  network: Network,
  optimiser: AdamOptimiser,
): void {
  const valueOf = ({ features, heuristicValue }: TrainingGuess): number => {
    network.input.set(features);
    network.run();
    return heuristicValue + CORRECTION_SCALE * network.output[0];
  };
  const own = softmax(candidates.map(valueOf));
  const target = softmax(candidates.map(({ target }) => target));
  candidates.forEach((candidate, i) => {
    valueOf(candidate);
    optimiser.add([own[i] - target[i]]);
  });
}

function softmax(values: readonly number[]): number[] {
  const best = Math.max(...values);
  const shares = values.map((value) => Math.exp((value - best) / TEMPERATURE));
  const all = shares.reduce((a, b) => a + b);
  return shares.map((share) => share / all);
}
