import { type Cell, centreOf } from "../../../../board/mod.ts";
import type { Exercise } from "../../../../coach/mod.ts";
import type { Game } from "../../../../game/mod.ts";
import { Drill, type Question, type Topic } from "../../../../session/mod.ts";
import { COURSE, exerciseOfLesson, type Remark } from "../../../coach/mod.ts";
import type { Place } from "../../frame.ts";
import type { Host } from "../../state.ts";

/** Where an exercise comes from, which decides what follows it. */
export type Origin =
  | { readonly kind: "lesson"; readonly index: number }
  | { readonly kind: "moment" }
  | {
    readonly kind: "drill";
    readonly drill: Drill;
    readonly asked: number;
    readonly solved: number;
    /** After this many, the drill is over. */
    readonly count: number;
  };

export interface ExerciseScene {
  readonly kind: "exercise";
  readonly origin: Origin;
  readonly question: Question;
  readonly game: Game;
  readonly cursor: Cell;
  readonly scroll?: Place;
  readonly milliseconds: number;
  /** What the coach is saying: a hint, or its word on the answer. */
  readonly remarks: readonly Remark[];
  readonly outcome?: "right" | "wrong";
  /** Only a first answer, given with no hint, goes into the records. */
  readonly isCounted: boolean;
}

/** A drill whose next question is still to be found, on ticks. */
export interface SearchScene {
  readonly kind: "drill-search";
  readonly origin: Extract<Origin, { kind: "drill" }>;
}

export function exerciseScene(
  question: Exercise,
  origin: Origin,
): ExerciseScene {
  return {
    kind: "exercise",
    origin,
    question,
    game: question.game,
    cursor: question.near ?? centreOf(question.game.field),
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

export function drillScene(
  topic: Topic,
  { playerData, nextSeed, timestamp }: Pick<
    Host,
    "playerData" | "nextSeed" | "timestamp"
  >,
  count = Infinity,
): SearchScene {
  const drill = new Drill(topic, playerData, nextSeed(), timestamp);
  return {
    kind: "drill-search",
    origin: { kind: "drill", drill, asked: 0, solved: 0, count },
  };
}
