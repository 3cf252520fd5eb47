import { cellCount, type FirstRule, type Level } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { OPEN, type Position } from "../position.ts";
import type { WinningLine } from "./endgame.ts";
import type { ExactPlay, SearchLimits } from "./exact.ts";
import { solveFirstMove } from "./first.ts";

/** Enough for 5x5 with 4 mines, the hardest such board, in a few seconds. */
const LIMITS: SearchLimits = { layouts: 13_000, steps: 1_500_000_000 };
const MAX_CELLS = 100;
/** A search this short is not worth remembering. */
const TRIVIAL_STEPS = 5000;
const MAX_REMEMBERED = 50_000;

/** Whether every game of a level can be searched to its end from the start. */
export function isSmall(level: Level): boolean {
  const cells = cellCount(level) - 1;
  if (cells >= MAX_CELLS) return false;
  let layouts = 1;
  for (let i = 0; i < level.mines; i++) layouts *= (cells - i) / (i + 1);
  return layouts <= LIMITS.layouts;
}

/**
 * Perfect play on a small board. Its early searches are long, and the same few
 * come up in every game, so their results are kept.
 */
export class SmallBoardPlay {
  readonly #lines = new Map<string, WinningLine | undefined>();

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly exact: ExactPlay,
  ) {}

  /** The best line in a position that has just been counted. */
  solve(first: FirstRule): WinningLine | undefined {
    const { position, counter, exact } = this;
    const key = position.isUntouched
      ? `${position.mines} ${first}`
      : `${position.mines} ${position.state.join("")} ${this.#needs()}`;
    if (this.#lines.has(key)) return this.#lines.get(key);
    const line = position.isUntouched
      ? solveFirstMove(position, counter, exact, first, LIMITS)
      : exact.solveBoard(LIMITS);
    if (this.#lines.size === MAX_REMEMBERED) this.#lines.clear();
    const isTrivial = line && line.steps < TRIVIAL_STEPS &&
      !position.isUntouched;
    if (!isTrivial) this.#lines.set(key, line);
    return line;
  }

  #needs(): string {
    const { need, state } = this.position;
    return need.filter((_, cell) => state[cell] === OPEN).join("");
  }
}
