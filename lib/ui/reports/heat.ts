import type { Cell } from "../../board/mod.ts";
import type { Analysis } from "../../solver/mod.ts";
import { heatInk, type Ink } from "../colour.ts";

/** One character for each tenth of risk, so that heat reads without colour. */
const TENTHS = "abcdefghij";

export const HEAT_LEGEND =
  "o safe, x mine; risk: a under 10%, b under 20%, and so on to j";

/** How a hidden cell is drawn in a heat map. */
export interface Heat {
  readonly symbol: string;
  readonly isCertain: boolean;
  readonly ink: Ink;
}

const SAFE_HEAT: Heat = {
  symbol: "o",
  isCertain: true,
  ink: { fore: 16, back: 46 },
};
const MINE_HEAT: Heat = {
  symbol: "x",
  isCertain: true,
  ink: { fore: 231, back: 124 },
};

export function heatMap(analysis: Analysis): (cell: Cell) => Heat {
  const safe = new Set(analysis.safe), mined = new Set(analysis.mined);
  return (cell) => {
    if (safe.has(cell)) return SAFE_HEAT;
    if (mined.has(cell)) return MINE_HEAT;
    const tenth = Math.min(
      Math.floor(analysis.probability[cell] * 10 + 1e-9),
      9,
    );
    return { symbol: TENTHS[tenth], isCertain: false, ink: heatInk(tenth) };
  };
}
