// The solver works out what a player can know from the visible board.
//
// Start with solver.ts. A `Solver` keeps what it knows in a `Position`
// (position.ts). It first tries the rules for one number and for two numbers
// (pairs.ts). Then it counts layouts (count/), which gives exact probabilities.
// If no cell is safe, it chooses a guess (guess/). It can also say what any
// move is worth (value/). luck/ measures the luck of a simulated game. See
// docs/algorithms.md.
//
// The rest of lib/ imports only this file.

export {
  type Analysis,
  analyze,
  type AnalyzeOptions,
  type Analyzer,
  analyzer,
} from "./analysis.ts";
export { ImpossiblePosition } from "./errors.ts";
export {
  analyzeWithoutTotal,
  explain,
  explainWithoutTotal,
  type Reason,
} from "./explain.ts";
export { LuckMeter } from "./luck/luck_meter.ts";
export { isPossible } from "./possible.ts";
export {
  type Certainties,
  type Knowledge,
  type Logic,
  LOGIC_LEVELS,
} from "./reasoner.ts";
export {
  type Conditions,
  type Effort,
  EFFORTS,
  type PlayOptions,
  Solver,
} from "./solver.ts";
export type { NumberOutcome } from "./value/outcomes.ts";
export type { Candidate, Comparison } from "./value/ranking.ts";
