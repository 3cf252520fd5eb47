// Patterns, hints, reviews, drills and the experts' figures.

export { type Advantage, advantageOf } from "./advantage.ts";
export {
  type ClicksOptions,
  type FewestClicks,
  fewestClicks,
  QUICK_LIMIT,
} from "./clicks/fewest.ts";
export {
  type Answer,
  answerTo,
  type Exercise,
  exerciseAt,
  type Goal,
} from "./drill/exercise.ts";
export { exerciseFor } from "./drill/generate.ts";
export { mistakesAmong } from "./drill/mistakes.ts";
export {
  type DrillAttempt,
  type Practice,
  Progress,
} from "./drill/progress.ts";
export { startCellOf } from "./drill/start_cell.ts";
export {
  afterAnswer,
  afterTime,
  startTimedRun,
  TIMED_DRILL_MS,
  type TimedRun,
  WRONG_ANSWER_MS,
} from "./drill/timed.ts";
export {
  type ClickCounts,
  clicksOf,
  countClicks,
  efficiencyOf,
  efficiencyText,
  type Figures,
  figuresOf,
  speedOf,
} from "./figures.ts";
export {
  type GameReview,
  type MoveTotals,
  reviewGame,
  reviewInSteps,
} from "./game_review.ts";
export { adviceOn, type GuessAdvice, isSafer } from "./guess_advice.ts";
export { type GuessHint, type Hint, hintFor } from "./hint.ts";
export { mistakeIn, type Moment, momentAt } from "./moments.ts";
export { type GuessMode, isCostSmall, type MoveValue } from "./move_value.ts";
export {
  factsInSteps,
  FAULTS,
  type GameFacts,
  LOSS_CAUSES,
  type LossCause,
  type PatternFacts,
} from "./insights/game_facts.ts";
export {
  type DrillAdvice,
  type InsightSummary,
  MIN_INSIGHT_GAMES,
  summariseGames,
} from "./insights/summary.ts";
export { MIN_TREND_GAMES, type Trend } from "./insights/trend.ts";
export type { VisibleBoard } from "./patterns/clues.ts";
export {
  type Deduction,
  DIFFICULTY,
  type Pattern,
  PATTERNS,
} from "./patterns/deduction.ts";
export {
  deductionsOf,
  explainPatterns,
  withProofs,
} from "./patterns/explain.ts";
export { type CellProof, proofOf } from "./cell_proof.ts";
export type {
  CellGroup,
  CountStep,
  NumberStep,
  ProofStep,
  Supposition,
} from "./proofs/steps.ts";
export {
  type Judgement,
  review,
  type ReviewedMove,
  reviewMove,
  type Verdict,
} from "./review.ts";
export {
  advantageText,
  chanceText,
  isWorthTelling,
} from "./telling/chances.ts";
export {
  deductionRemarks,
  patternName,
  proofRemarks,
  upToTarget,
} from "./telling/explanation.ts";
export { hintRemarks } from "./telling/hints.ts";
export {
  type CellMark,
  type CellRole,
  KNOWN_MINE,
  KNOWN_SAFE,
  Lettering,
  type Remark,
  textWithPlaces,
} from "./telling/remarks.ts";
