// Patterns, hints, reviews, drills and the experts' figures.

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
export { type DrillAttempt, Progress } from "./drill/progress.ts";
export {
  type ClickCounts,
  countClicks,
  type Figures,
  figuresOf,
} from "./figures.ts";
export { type Hint, hintFor } from "./hint.ts";
export { excessRisk, type Moment, momentAt } from "./moments.ts";
export {
  type Deduction,
  DIFFICULTY,
  type Pattern,
  PATTERNS,
} from "./patterns/deduction.ts";
export { explainPatterns } from "./patterns/explain.ts";
export type { Shown } from "./patterns/ledger.ts";
export {
  clicksOf,
  efficiencyOf,
  efficiencyText,
  speedOf,
} from "./performance.ts";
export { type Proof, proofOf } from "./proof.ts";
export {
  type Judgement,
  review,
  type ReviewedMove,
  reviewMove,
  type Verdict,
} from "./review.ts";
export { type GameReview, reviewGame, reviewInSteps } from "./study.ts";
export type { MoveTotals } from "./tally.ts";
