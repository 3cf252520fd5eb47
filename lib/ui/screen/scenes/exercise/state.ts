import type { Cell } from "../../../../board/mod.ts";
import {
  type Exercise,
  type Remark,
  startCellOf,
} from "../../../../coach/mod.ts";
import type { Game } from "../../../../game/mod.ts";
import type { Question, Topic } from "../../../../session/mod.ts";
import { COURSE, exerciseOfLesson } from "../../../coach/mod.ts";
import type { Place } from "../../frame.ts";

declare module "../../scene.ts" {
  interface Routes {
    /** It opens on a lesson of the course, or on a moment of a review. */
    exercise: { lesson: number } | { exercise: Exercise };
    drill: { topic: Topic; seed?: bigint; count?: number };
  }
}

/** A drill that is under way, with its score so far. */
export interface DrillRun {
  readonly kind: "drill";
  readonly topic: Topic;
  readonly asked: number;
  readonly solved: number;
  /** The drill ends after this many questions. */
  readonly count: number;
}

/** Where an exercise comes from, which decides what follows it. */
export type ExerciseOrigin =
  | { readonly kind: "lesson"; readonly index: number }
  | { readonly kind: "moment" }
  | DrillRun;

export interface ExerciseScene {
  readonly kind: "exercise";
  readonly origin: ExerciseOrigin;
  readonly question: Question;
  readonly game: Game;
  readonly cursor: Cell;
  readonly scroll?: Place;
  readonly milliseconds: number;
  /** What the coach is saying, which is either a hint or a comment on the answer. */
  readonly remarks: readonly Remark[];
  readonly outcome?: "right" | "wrong";
  /** Only a first answer, given with no hint, goes into the records. */
  readonly isCounted: boolean;
}

export function exerciseScene(
  question: Exercise,
  origin: ExerciseOrigin,
): ExerciseScene {
  return {
    kind: "exercise",
    origin,
    question,
    game: question.game,
    cursor: startCellOf(question),
    milliseconds: 0,
    remarks: [],
    isCounted: false,
  };
}

export function lessonScene(index: number): ExerciseScene {
  return exerciseScene(exerciseOfLesson(COURSE[index]), {
    kind: "lesson",
    index,
  });
}
