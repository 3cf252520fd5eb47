import {
  type Cell,
  firstMoveCells,
  type FirstRule,
  type Level,
  LEVELS,
  type Size,
} from "../../board/mod.ts";
import { Counter } from "../count/counter.ts";
import { type Draw, drawLayout } from "../count/sample.ts";
import { firstDirection } from "../directions.ts";
import { BestGuess } from "../guess/best.ts";
import { FastGuess } from "../guess/fast.ts";
import { usualFirstCell } from "../guess/first.ts";
import { Instinct } from "../guess/instinct.ts";
import { SHOWS_MINE } from "../guess/layouts.ts";
import { Outlook } from "../guess/outlook.ts";
import { applyPairRule } from "../pairs.ts";
import { Position, SAFE } from "../position.ts";

/** By cell: the number that it would show, or `SHOWS_MINE`. */
export type Layout = Uint8Array;

/** The parts of a solver, laid open, with the means to play on a known layout. */
export class Workbench {
  readonly position: Position;
  readonly counter: Counter;
  readonly outlook: Outlook;
  readonly fast: FastGuess;
  readonly best: BestGuess;

  /** With `other`, the two share their networks, and so what those learn. */
  constructor(size: Size, other?: Workbench) {
    const position = this.position = new Position(size);
    const counter = this.counter = new Counter(position);
    const instinct = new Instinct(
      position,
      counter,
      other?.fast.instinct.network,
    );
    this.outlook = new Outlook(position, counter, other?.outlook.network);
    this.fast = new FastGuess(position, counter, instinct);
    this.best = new BestGuess(position, counter, this.fast, this.outlook);
  }

  /** Starts a game and makes its first move. */
  deal(level: Level, first: FirstRule, draw: Draw): Layout {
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

  /** A uniform layout of the position, which must just have been counted. */
  sample(draw: Draw): Layout {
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
   * Opens the safe cells from `mark` on the trail, and all that they lead to, and
   * leaves the position counted. It stops early, and says so, once `isEnough`.
   */
  flood(layout: Layout, mark: number, isEnough?: () => boolean): boolean {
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

  /** Plays a game on from its first move, for as long as `guess` gives safe cells. */
  play(layout: Layout, guess: () => Cell | undefined): void {
    const { position } = this;
    for (let mark = 0;;) {
      this.flood(layout, mark);
      mark = position.trailLength;
      const cell = position.unknownCount > 0 ? guess() : undefined;
      if (cell === undefined || layout[cell] === SHOWS_MINE) return;
      position.open(cell, layout[cell]);
    }
  }
}

/** Games to learn from, each after its first move: most Expert, some of any kind. */
export function* dealGames(
  expert: Workbench,
  games: number,
  draw: Draw,
): Generator<[Workbench, Layout]> {
  const benches = new Map<string, Workbench>();
  for (let game = 0; game < games; game++) {
    const level = drawLevel(draw), key = `${level.rows}x${level.cols}`;
    if (!benches.has(key)) benches.set(key, new Workbench(level, expert));
    const bench = benches.get(key)!;
    yield [bench, bench.deal(level, draw(6) === 0 ? "opening" : "safe", draw)];
  }
}

function drawLevel(draw: Draw): Level {
  const lot = draw(20);
  if (lot < 14) return LEVELS.expert;
  if (lot < 15) return LEVELS.intermediate;
  if (lot < 16) return LEVELS.beginner;
  const rows = 8 + 2 * draw(7), cols = 8 + 3 * draw(7);
  return { rows, cols, mines: Math.round(rows * cols * (14 + draw(14)) / 100) };
}
