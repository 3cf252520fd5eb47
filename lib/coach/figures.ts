import type { Cell, Level } from "../board/mod.ts";
import {
  durationOf,
  gameAfter,
  type GameRecord,
  type Move,
} from "../game/mod.ts";
import { NONE, type Units, unitsOf } from "./clicks/units.ts";

/** A count of clicks, by the button that makes them in the classic game. */
export interface ClickCounts {
  /** The number of reveals. */
  readonly left: number;
  /** The number of flags put on or taken off. */
  readonly right: number;
  /** The number of chords. Each counts as one click. */
  readonly chord: number;
  /** The sum of the three. */
  readonly total: number;
}

/**
 * The figures that expert players use to compare games. A figure is undefined
 * if it would divide by zero.
 */
export interface Figures {
  /** The board's 3BV: its openings, plus the numbers that touch no opening. */
  readonly threeBV: number;
  /** How much of the 3BV is open. An opening counts once all its zeros are. */
  readonly solvedThreeBV: number;
  /** The time from the first reveal to the last move. */
  readonly seconds: number;
  /** The solved 3BV per second. */
  readonly threeBVPerSecond: number | undefined;
  /** How long the whole board would take at this pace. */
  readonly estimatedSeconds: number | undefined;
  /** Every click, including those that changed nothing. */
  readonly clicks: ClickCounts;
  /** Safe reveals, the first flag on each mine, and chords that opened a cell. */
  readonly effective: ClickCounts;
  /**
   * The efficiency: solved 3BV per click. It equals throughput times
   * correctness.
   */
  readonly ioe: number | undefined;
  /** The solved 3BV per effective click. */
  readonly throughput: number | undefined;
  /** The share of the clicks that were effective. */
  readonly correctness: number | undefined;
  /** Seconds squared over solved 3BV, as in ms-toollib. Lower is better. */
  readonly rqp: number | undefined;
  /**
   * A score for comparing levels. It exists only for 8x8/10, 16x16/40 and
   * 16x30/99.
   */
  readonly stnb: number | undefined;
}

/**
 * The levels that rankings use, with the factors in use since 2023. Their
 * Beginner is 8x8.
 */
const STNB_LEVELS: readonly (Level & { readonly factor: number })[] = [
  { rows: 8, cols: 8, mines: 10, factor: 36 },
  { rows: 16, cols: 16, mines: 40, factor: 162 },
  { rows: 16, cols: 30, mines: 99, factor: 435 },
];

/** The figures of a game, whether it was won, lost or left unfinished. */
export function figuresOf(record: GameRecord): Figures {
  const units = unitsOf(record.field);
  const solved = solvedUnits(units, gameAfter(record).cells);
  const seconds = durationOf(record) / 1000;
  const clicks = countClicks([...record.moves, ...record.wasted ?? []]);
  const effective = countClicks(effectiveMoves(record));
  return {
    threeBV: units.count,
    solvedThreeBV: solved,
    seconds,
    threeBVPerSecond: speedOf(solved, durationOf(record)),
    estimatedSeconds: ratio(seconds * units.count, solved),
    clicks,
    effective,
    ioe: clicks.total > 0 ? efficiencyOf(solved, clicks.total) : undefined,
    throughput: ratio(solved, effective.total),
    correctness: ratio(effective.total, clicks.total),
    rqp: ratio(seconds ** 2, solved),
    stnb: stnbOf(units, solved, seconds),
  };
}

function ratio(amount: number, per: number): number | undefined {
  return per > 0 ? amount / per : undefined;
}

function solvedUnits({ unitOf, count }: Units, shown: Int8Array): number {
  const isSolved = new Uint8Array(count).fill(1);
  unitOf.forEach((unit, cell) => {
    if (unit !== NONE && shown[cell] < 0) isSolved[unit] = 0;
  });
  return isSolved.reduce((sum, solved) => sum + solved, 0);
}

export function countClicks(moves: readonly Move[]): ClickCounts {
  const left = moves.filter(({ kind }) => kind === "reveal").length;
  const chord = moves.filter(({ kind }) => kind === "chord").length;
  const total = moves.length;
  return { left, right: total - left - chord, chord, total };
}

function effectiveMoves({ field, moves }: GameRecord): Move[] {
  const flagged = new Set<Cell>();
  return moves.filter(({ kind, cell }) => {
    if (kind === "reveal") return !field.mined[cell];
    if (kind !== "flag") return kind === "chord";
    const isFirst = !flagged.has(cell);
    flagged.add(cell);
    return isFirst && field.mined[cell];
  });
}

function stnbOf(
  { field, count }: Units,
  solved: number,
  seconds: number,
): number | undefined {
  const ranked = STNB_LEVELS.find(({ rows, cols, mines }) =>
    rows === field.rows && cols === field.cols && mines === field.mines
  );
  return ranked &&
    ratio(ranked.factor * solved * Math.sqrt(solved / count), seconds ** 1.7);
}

// Every front end and report takes speed and efficiency from the functions
// below, so that they all agree.

/** The 3BV per second. It is undefined for a game that took no time. */
export function speedOf(
  threeBV: number,
  milliseconds: number,
): number | undefined {
  return milliseconds > 0 ? 1000 * threeBV / milliseconds : undefined;
}

/** Every click on the board, whether or not it changed anything. */
export function clicksOf(
  { moves, wasted = [] }: Pick<GameRecord, "moves" | "wasted">,
): number {
  return moves.length + wasted.length;
}

/** The 3BV per click. */
export function efficiencyOf(threeBV: number, clicks: number): number {
  return threeBV / Math.max(clicks, 1);
}

/** An efficiency as a whole percentage, with halves rounded up. */
export function efficiencyText(efficiency: number): string {
  // In floating point, 100 * (29 / 200) is just below 14.5. The tiny addition
  // makes such a half round up.
  return `${Math.round(100 * efficiency + 1e-9)}%`;
}
