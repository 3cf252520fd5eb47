import type { GameRecord } from "../game/mod.ts";

// The figures by which a game is rated. Every front end and report takes them
// from here, so that no two can disagree.

/** 3BV a second, which a game that took no time does not have. */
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

/** 3BV a click. */
export function efficiencyOf(threeBV: number, clicks: number): number {
  return threeBV / Math.max(clicks, 1);
}

/** An efficiency as a whole percentage, with halves rounded up. */
export function efficiencyText(efficiency: number): string {
  // As a float, 29 / 200 falls just short of its half.
  return `${Math.round(100 * efficiency + 1e-9)}%`;
}
