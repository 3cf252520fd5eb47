import { type Cell, cellsWhere, type FirstRule } from "../../board/mod.ts";
import { ENDGAME } from "../guess/best.ts";
import type { SearchLimits } from "../guess/exact.ts";
import { QUICK_SEARCH } from "../guess/fast.ts";
import { safestCell, TOLERANCE } from "../guess/heuristics.ts";
import { isSmall, SMALL_BOARD } from "../guess/small_board.ts";
import { MINE, OPEN } from "../position.ts";
import { EstimatedValues } from "./estimated_values.ts";
import { exactValues } from "./exact_values.ts";
import { estimatedFirstMoves, exactFirstMoves } from "./first_move_values.ts";
import { SealedCells } from "./sealed.ts";
import type { RiskyMove, SearchTools, Valuation } from "./valuation.ts";

/** A cell that a player could open, and what that move is worth. */
export interface Candidate {
  /** The cell. For a chord, this is the riskiest of its cells. */
  readonly cell: Cell;
  /** The chance that the move hits a mine. It is 0 for the first move. */
  readonly risk: number;
  /**
   * The chance of winning the game by making this move, and then playing as
   * well as the automatic player.
   */
  readonly winChance: number;
  /** False if `winChance` is an estimate. */
  readonly exact: boolean;
  /**
   * Whether this is a guess that must be made sooner or later, and is no better
   * later. A sealed 50/50 is an example.
   */
  readonly unavoidable: boolean;
}

/** A move beside the best move and the safest cell of the same position. */
export interface Comparison {
  /** The move that was asked about. */
  readonly played: Candidate;
  /** The automatic player's move. */
  readonly best: Candidate;
  /** This is `best` again if no cell is safer than that. */
  readonly safest: Candidate;
}

/** A move and its chance of winning. */
type ValuedMove = RiskyMove & { readonly winChance: number };

/** Sorts or compares the moves of one position. It answers only one question. */
export class MoveRanking {
  /** For each hidden cell, its risk. An open cell has NaN. */
  readonly #risk: Float64Array;
  readonly #safest: Cell;
  readonly #limits: SearchLimits;
  readonly #sealed: SealedCells;

  /**
   * The position must just have been counted, and the caller must undo any
   * change to it afterwards. `bestCell` is the automatic
   * player's choice, and `searchesDeeply` says which effort it used.
   */
  constructor(
    private readonly tools: SearchTools,
    private readonly bestCell: Cell,
    private readonly searchesDeeply: boolean,
    private readonly first: FirstRule,
  ) {
    const { position, counter } = tools, { state, isUntouched } = position;
    const risk = this.#risk = new Float64Array(state.length);
    for (let cell = 0; cell < state.length && !isUntouched; cell++) {
      risk[cell] = state[cell] === OPEN ? NaN : counter.probabilityOf(cell);
    }
    const safest = risk[bestCell] === 0
      ? bestCell
      : safestCell(position, counter);
    this.#safest = risk[safest] < risk[bestCell] - TOLERANCE
      ? safest
      : bestCell;
    this.#limits = !searchesDeeply
      ? QUICK_SEARCH
      : isSmall(position)
      ? SMALL_BOARD
      : ENDGAME;
    this.#sealed = new SealedCells(tools, risk, this.#limits);
  }

  /** See `Solver.candidates`. */
  best(count: number): Candidate[] {
    const { position } = this.tools, { state } = position, risk = this.#risk;
    const others = cellsWhere(
      position,
      (cell) =>
        state[cell] !== OPEN && state[cell] !== MINE && cell !== this.bestCell,
    ).sort((a, b) => compareChances(risk[a], risk[b]));
    const reveal = (cell: Cell): RiskyMove => this.#reveal(cell);
    return this.#valued((valuation) => {
      const best = valueAll(valuation, [reveal(this.bestCell)]);
      const cells = count > 1 ? valuation.worthTrying(others, count - 1) : [];
      const rest = best && bestOf(
        valuation,
        cells.filter((cell) => cell !== this.bestCell).map(reveal),
        count - 1,
      );
      if (!rest) return undefined;
      const leastRisk = risk[this.#safest];
      const hasSafest = [...best, ...rest]
        .some((move) => move.risk < leastRisk + TOLERANCE);
      const last = valueAll(valuation, hasSafest ? [] : [reveal(this.#safest)]);
      return last && [...best, ...rest, ...last];
    });
  }

  /** See `Solver.compare`. */
  compare(cells: readonly Cell[], risk: number): Comparison {
    const moves = [
      this.#reveal(this.bestCell),
      this.#reveal(this.#safest),
      this.#chord(cells, risk),
    ];
    const [best, safest, played] = this.#valued((valuation) =>
      valueAll(valuation, moves)
    );
    return { played, best, safest };
  }

  #reveal(cell: Cell): RiskyMove {
    return { cells: [cell], risk: this.#risk[cell] };
  }

  /**
   * If a chord is no riskier than its riskiest cell, then surviving that cell
   * proves the others safe. So it is worth the same as opening that cell.
   */
  #chord(cells: readonly Cell[], risk: number): RiskyMove {
    const sorted = cells.toSorted((a, b) => this.#risk[b] - this.#risk[a]);
    const single = this.#reveal(sorted[0]);
    return this.tools.position.isUntouched || risk < single.risk + TOLERANCE
      ? single
      : { cells: sorted, risk };
  }

  /**
   * Calls `choose` with exact values, and then with estimates if those took too
   * long. It must put the best move first.
   */
  #valued(
    choose: (valuation: Valuation) => ValuedMove[] | undefined,
  ): Candidate[] {
    const exactValuation = this.#exactValuation();
    const solved = exactValuation && choose(exactValuation);
    const moves = solved ?? choose(this.#estimatedValuation())!;
    const exact = solved !== undefined;
    const bestChance = moves[0].winChance;
    return moves.map(({ cells: [cell, ...more], risk, winChance }) => {
      const couldBeSealed = more.length === 0 && risk > 0 &&
        winChance >= bestChance * (1 - TOLERANCE);
      const unavoidable = couldBeSealed &&
        (exact ? this.#sealed.has(cell) : this.#sealed.shareOfBest(cell) === 1);
      return { cell, risk, winChance, exact, unavoidable };
    });
  }

  #exactValuation(): Valuation | undefined {
    const { tools, bestCell } = this, isPerfect = this.#limits === SMALL_BOARD;
    if (tools.position.isUntouched) {
      return isPerfect
        ? exactFirstMoves(tools, this.first, SMALL_BOARD)
        : undefined;
    }
    const isProved = isPerfect || this.#risk[bestCell] === 0;
    return exactValues(tools, this.#limits, isProved ? undefined : bestCell);
  }

  #estimatedValuation(): Valuation {
    const { tools, bestCell } = this;
    if (tools.position.isUntouched) {
      return estimatedFirstMoves(tools, this.first, bestCell);
    }
    return new EstimatedValues(
      tools,
      this.#risk,
      this.#sealed,
      bestCell,
      this.searchesDeeply,
    );
  }
}

function valueAll(
  valuation: Valuation,
  moves: readonly RiskyMove[],
): ValuedMove[] | undefined {
  const valued: ValuedMove[] = [];
  for (const move of moves) {
    const winChance = move.risk === 1 ? 0 : valuation.chanceOf(move);
    if (winChance === undefined) return undefined;
    valued.push({ ...move, winChance });
  }
  return valued;
}

/** Returns the `count` best moves. Of equal moves, the safer comes first. */
function bestOf(
  valuation: Valuation,
  moves: readonly RiskyMove[],
  count: number,
): ValuedMove[] | undefined {
  const best: ValuedMove[] = [];
  for (const move of moves.toSorted((a, b) => compareChances(a.risk, b.risk))) {
    const toBeat = best.length === count ? best.at(-1)!.winChance : 0;
    const winChance = valuation.chanceOf(move, toBeat);
    if (winChance === undefined) return undefined;
    const place = 1 +
      best.findLastIndex((other) =>
        compareChances(other.winChance, winChance) >= 0
      );
    best.splice(place, 0, { ...move, winChance });
    if (best.length > count) best.pop();
  }
  return best;
}

/** Chances that differ only by rounding are equal. */
function compareChances(a: number, b: number): number {
  return Math.abs(a - b) <= TOLERANCE * Math.max(a, b) ? 0 : a - b;
}
