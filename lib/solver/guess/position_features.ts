import { placesOf } from "./network.ts";

/**
 * What sums up a counted position. Each is bounded, so that an unfamiliar board
 * cannot make one drown the rest, and scaled to about ±1. `few…` and `some…`
 * are the same amount, seen on a short and on a long scale.
 */
export const POSITION_FEATURES = [
  // The board.
  "fewUnknown",
  "someUnknown",
  "density",
  "outsideRisk",
  "fewMines",
  "fewOutside",
  "someOutside",
  "fewLayouts",
  "someLayouts",
  /** Corners off the frontier: the best places to start afresh. */
  "freeCorners",
  "hasFreeCorner",

  // The frontier. A part is live unless it is enclosed.
  "fewLiveCells",
  "someLiveCells",
  /** The sum of the live cells' variances. */
  "spread",
  "liveParts",
  "enclosedParts",
  "enclosedCells",
  /** Cells that look like good guesses, but whose numbers could tell nothing. */
  "deadCells",
  /** Live cells with a risk of just a half. */
  "evenCells",

  // The next guess, if it comes to one. A cost is a risk with the doubt added.
  "leastRisk",
  "secondRisk",
  "thirdRisk",
  "leastCost",
  "secondCost",
  "cheapGuesses",
  "guessProgress",
  "guessOpens",

  // The safe cells whose numbers could tell something.
  "isStuck",
  "fewSafeCells",
  "safeCells",
  /** Those that touch cells off the frontier. */
  "fewOutwardCells",
  /** The rough chance that none of them proves another cell safe. */
  "stall",
  "outwardStall",
  "noOpening",
  "safeReach",
  "safeNeighbours",
  "safeVariance",
  /** How many share a side: two numbers together say much more than one. */
  "safePairs",
  "secondProgress",
  // The most promising of them.
  "bestProgress",
  "bestVariance",
  "bestOffFrontier",
  "bestUnknown",
  "bestOnEdge",
] as const;

export const AT = placesOf(POSITION_FEATURES);
