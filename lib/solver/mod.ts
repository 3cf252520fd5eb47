// The only file of this folder that the rest of lib/ may import.

export {
  type Analysis,
  analyze,
  type AnalyzeOptions,
  type Analyzer,
  analyzer,
} from "./analysis.ts";
export { ImpossiblePosition, type Logic, LOGIC_LEVELS } from "./deduce.ts";
export {
  analyzeWithoutTotal,
  explain,
  explainWithoutTotal,
  type Reason,
} from "./explain.ts";
export { isPossible } from "./possible.ts";
export type { Certainties, Knowledge } from "./reasoner.ts";
export {
  type Conditions,
  type Effort,
  EFFORTS,
  type PlayOptions,
  Solver,
} from "./solver.ts";
