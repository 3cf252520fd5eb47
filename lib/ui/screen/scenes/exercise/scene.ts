import { answerTo, hintFor } from "../../../../coach/mod.ts";
import { type Move, play, toggleFlag, viewOf } from "../../../../game/mod.ts";
import {
  answerRemarks,
  COURSE,
  COURSE_END,
  hintRemarks,
  type Remark,
} from "../../../coach/mod.ts";
import { REFUSALS } from "../../../wording.ts";
import type { Next, SceneAction, SceneType } from "../../scene.ts";
import { type AppState, back, say, show } from "../../state.ts";
import { subjectOf, voiceOf } from "../../widgets/coaching.ts";
import { cursorOf } from "../../widgets/cursor.ts";
import { nextQuestion } from "./search.ts";
import { type ExerciseScene, exerciseScene, lessonScene } from "./state.ts";
import { layoutOf, viewExercise } from "./view.ts";

const CURSOR = cursorOf(({ game }: ExerciseScene) => game, layoutOf);

const isOpen = ({ outcome }: ExerciseScene): boolean => !outcome;
/** A drill goes on after any answer; a lesson or a moment waits for the right one. */
const mayGoOn = ({ outcome, origin }: ExerciseScene): boolean =>
  outcome === "right" || (outcome === "wrong" && origin.kind === "drill");

/** A move at the cursor, or at a clicked cell. */
function onCell(
  moveAt: (scene: ExerciseScene) => Move,
): SceneAction<ExerciseScene>["run"] {
  return (before, app, clicked) => {
    const scene = CURSOR.moved(before, app, clicked ?? before.cursor, 0),
      { game, question } = scene;
    const move = moveAt(scene), outcome = play(game, move);
    if (!outcome.ok) {
      // As in a game, the mouse is not told of idle clicks.
      const notice = clicked === undefined ? REFUSALS[outcome.refusal] : "";
      return say(show(app, scene), notice);
    }
    const answer = answerTo({ ...question, game }, move)!;
    if (answer.kind === "going-on") {
      return { ...scene, game: answer.game, remarks: [] };
    }
    const answered = saying(
      counted(scene, answer.kind === "right"),
      answerRemarks(viewOf(game), question.goal, answer, voiceOf(app)),
    );
    // A proof speaks of the position as it was, so that stays on show.
    const isExplained = answer.kind === "wrong" || question.goal === "open";
    return {
      ...answered,
      game: isExplained ? game : answer.game,
      outcome: answer.kind,
    };
  };
}

function counted(scene: ExerciseScene, isSolved: boolean): ExerciseScene {
  const { origin, question, milliseconds } = scene;
  if (origin.kind !== "drill" || scene.isCounted) return scene;
  origin.drill.recordAnswer(question, isSolved, milliseconds);
  const score = {
    asked: origin.asked + 1,
    solved: origin.solved + Number(isSolved),
  };
  return { ...scene, origin: { ...origin, ...score }, isCounted: true };
}

function saying(
  scene: ExerciseScene,
  remarks: readonly Remark[],
): ExerciseScene {
  const cursor = subjectOf(remarks[0]) ?? scene.cursor;
  return { ...scene, remarks, cursor, scroll: undefined };
}

/** On a whole board, a slip costs the move and not the lesson. */
function again(
  { question, origin, isCounted, game, cursor, outcome }: ExerciseScene,
): ExerciseScene {
  const fresh = { ...exerciseScene(question, origin), isCounted };
  return outcome === "wrong" && question.goal === "clear"
    ? { ...fresh, game, cursor }
    : fresh;
}

function onward(scene: ExerciseScene, app: AppState): Next {
  const { origin } = scene;
  if (origin.kind === "drill") return nextQuestion(origin, app);
  if (origin.kind === "moment") return back(app);
  return origin.index + 1 < COURSE.length
    ? lessonScene(origin.index + 1)
    : say(back(app), COURSE_END);
}

const reveal = onCell(({ game, cursor: cell }) => ({
  kind: game.cells[cell] >= 0 ? "chord" : "reveal",
  cell,
}));

/** One position to solve: a lesson, a drill's question, or a moment of a review. */
export const EXERCISE: SceneType<ExerciseScene> = {
  view: viewExercise,
  elapse: (scene, milliseconds) => ({
    ...scene,
    milliseconds: scene.milliseconds + milliseconds,
  }),
  actions: {
    ...CURSOR.actions,
    open: {
      keys: "space enter",
      keysText: "Space, Enter, click",
      help: "Open a cell, or around a satisfied number",
      when: isOpen,
      run: reveal,
    },
    chord: {
      when: isOpen,
      run: onCell(({ cursor: cell }) => ({ kind: "chord", cell })),
    },
    flag: {
      keys: "f",
      keysText: "f, right click",
      help: "Flag or unflag",
      when: isOpen,
      run: onCell(({ game, cursor }) => toggleFlag(game, cursor)),
    },
    next: {
      keys: "space enter n",
      label: "next",
      help: "Go on",
      when: mayGoOn,
      run: onward,
    },
    again: {
      keys: "space enter r",
      label: "again",
      when: (scene) => !isOpen(scene) && !mayGoOn(scene),
      run: again,
    },
    retry: {
      keys: "r",
      label: "again",
      help: "Try this position again",
      when: mayGoOn,
      run: again,
    },
    more: {
      keys: "t",
      label: "more",
      when: ({ remarks }) => remarks.length > 1,
      run: (scene) => saying(scene, scene.remarks.slice(1)),
    },
    hint: {
      keys: "t",
      label: "hint",
      help: "Hint; in a drill, the position then counts as missed",
      when: (scene) => isOpen(scene) && scene.remarks.length <= 1,
      run(scene, app) {
        const view = viewOf(scene.game);
        return saying(
          counted(scene, false),
          hintRemarks(view, hintFor(view, scene.cursor), voiceOf(app)),
        );
      },
    },
    skip: {
      keys: "n",
      label: "skip",
      help: "Go on without an answer",
      when: (scene) => isOpen(scene) && scene.origin.kind !== "moment",
      run: (scene, app) => onward(counted(scene, false), app),
    },
  },
};
