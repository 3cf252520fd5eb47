import {
  type Cell,
  firstMoveCells,
  type FirstRule,
  type Level,
  LEVELS,
  type Size,
} from "../../board/mod.ts";
import { Counter } from "../count/counter.ts";
import { drawLayout, type RandomInteger } from "../count/sample.ts";
import { firstDirection } from "../directions.ts";
import { BestGuess } from "../guess/best.ts";
import { FastGuess } from "../guess/fast.ts";
import { usualFirstCell } from "../guess/heuristics.ts";
import { SHOWS_MINE } from "../guess/layouts.ts";
import { PolicyNetwork } from "../guess/policy_network.ts";
import { ValueNetwork } from "../guess/value_network.ts";
import { applyPairRule } from "../pairs.ts";
import { Position, SAFE } from "../position.ts";

/** For each cell, the number that it would show, or `SHOWS_MINE`. */
export type KnownLayout = Uint8Array;

/**
 * A solver for training and tests. Its parts are public, and it can play a game
 * on a known layout.
 */
export class TrainingSolver {
  readonly position: Position;
  readonly counter: Counter;
  readonly valueNetwork: ValueNetwork;
  readonly fast: FastGuess;
  readonly best: BestGuess;

  /**
   * If `other` is given, the two solvers share their networks, so that training
   * improves both.
   */
  constructor(size: Size, other?: TrainingSolver) {
    const position = this.position = new Position(size);
    const counter = this.counter = new Counter(position);
    const policy = new PolicyNetwork(
      position,
      counter,
      other?.fast.policy.network,
    );
    this.valueNetwork = new ValueNetwork(
      position,
      counter,
      other?.valueNetwork.network,
    );
    this.fast = new FastGuess(position, counter, policy);
    this.best = new BestGuess(position, counter, this.fast, this.valueNetwork);
  }

  /** Starts a game and makes its first move. */
  deal(level: Level, first: FirstRule, draw: RandomInteger): KnownLayout {
    const { position, counter } = this;
    const cell = usualFirstCell(level, first);
    position.reset(level.mines);
    for (const free of firstMoveCells(level, cell, first)) {
      position.settle(free, SAFE);
    }
    counter.countLayouts();
    const layout = this.sample(draw);
    position.open(cell, layout[cell]);
    return layout;
  }

  /**
   * Returns a uniformly random layout of the position, which must just have
   * been counted.
   */
  sample(draw: RandomInteger): KnownLayout {
    const { onBoard, steps } = this.position;
    const mined = drawLayout(this.position, this.counter, draw);
    const layout = new Uint8Array(mined.length);
    for (let cell = 0; cell < mined.length; cell++) {
      if (!mined[cell]) continue;
      layout[cell] = SHOWS_MINE;
      for (let mask = onBoard[cell]; mask !== 0; mask &= mask - 1) {
        const other = cell + steps[firstDirection(mask)];
        if (!mined[other]) layout[other]++;
      }
    }
    return layout;
  }

  /**
   * Opens the safe cells from `mark` on the trail, and every safe cell that
   * follows from them. It leaves the position counted. If `isEnough` returns
   * true, it stops early and returns true.
   */
  openSafeCells(
    layout: KnownLayout,
    mark: number,
    isEnough?: () => boolean,
  ): boolean {
    const { position, counter } = this, { state, trail } = position;
    for (let seen = mark;;) {
      position.propagate();
      if (isEnough?.()) return true;
      const end = position.trailLength;
      for (; seen < end; seen++) {
        const cell = trail[seen];
        if (cell >= 0 && state[cell] === SAFE) {
          position.open(cell, layout[cell]);
        }
      }
      if (position.trailLength > end || applyPairRule(position)) continue;
      counter.count();
      if (!counter.settleProven()) return false;
    }
  }

  /**
   * Continues a game after its first move, until it is won, or `guess` returns
   * a mine or no cell.
   */
  play(layout: KnownLayout, guess: () => Cell | undefined): void {
    const { position } = this;
    for (let mark = 0;;) {
      this.openSafeCells(layout, mark);
      mark = position.trailLength;
      const cell = position.unknownCount > 0 ? guess() : undefined;
      if (cell === undefined || layout[cell] === SHOWS_MINE) return;
      position.open(cell, layout[cell]);
    }
  }
}

/**
 * Yields games to learn from, each after its first move. Most are Expert, and
 * the rest vary in size and density.
 */
export function* dealGames(
  expert: TrainingSolver,
  games: number,
  draw: RandomInteger,
): Generator<[TrainingSolver, KnownLayout]> {
  const solvers = new Map<string, TrainingSolver>();
  for (let game = 0; game < games; game++) {
    const level = drawLevel(draw), key = `${level.rows}x${level.cols}`;
    if (!solvers.has(key)) solvers.set(key, new TrainingSolver(level, expert));
    const solver = solvers.get(key)!;
    yield [
      solver,
      solver.deal(level, draw(6) === 0 ? "opening" : "safe", draw),
    ];
  }
}

function drawLevel(draw: RandomInteger): Level {
  const roll = draw(20);
  if (roll < 14) return LEVELS.expert;
  if (roll < 15) return LEVELS.intermediate;
  if (roll < 16) return LEVELS.beginner;
  const rows = 8 + 2 * draw(7), cols = 8 + 3 * draw(7);
  return { rows, cols, mines: Math.round(rows * cols * (14 + draw(14)) / 100) };
}
