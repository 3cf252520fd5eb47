import { FLAG, neighbours } from "../../../../board/mod.ts";
import { answerTo, hintFor, type Remark } from "../../../../coach/mod.ts";
import {
  type Game,
  type Move,
  play,
  type Refusal,
  toggleFlag,
  viewOf,
} from "../../../../game/mod.ts";
import {
  answerRemarks,
  COURSE,
  COURSE_END,
  hintRemarks,
  noMistakesText,
} from "../../../coach/mod.ts";
import { REFUSALS } from "../../../wording.ts";
import { cursorOf } from "../../controls/cursor.ts";
import type { ActionHandler, AppState, SceneType } from "../../scene.ts";
import { back, say, show, topOf, withEffects } from "../../state.ts";
import { subjectOf } from "../../widgets/coaching.ts";
import { drawPage } from "../../widgets/page.ts";
import {
  type DrillRun,
  type ExerciseScene,
  exerciseScene,
  lessonScene,
} from "./state.ts";
import { layoutOf, viewExercise } from "./view.ts";

const CURSOR = cursorOf(({ game }: ExerciseScene) => game, layoutOf);

const isOpen = ({ outcome }: ExerciseScene): boolean => !outcome;
/**
 * A drill goes on after any answer, but a lesson or a moment waits for the
 * right one.
 */
const mayGoOn = ({ outcome, origin }: ExerciseScene): boolean =>
  outcome === "right" || (outcome === "wrong" && origin.kind === "drill");

/**
 * The cursor starts on an open cell, and a beginner may press Space there. Talk
 * of flags would puzzle someone who has not met the chord yet.
 */
function refusalText(game: Game, { cell }: Move, refusal: Refusal): string {
  const hasFlag = neighbours(game.field, cell).some((c) =>
    game.cells[c] === FLAG
  );
  return game.cells[cell] >= 0 && !hasFlag
    ? "That cell is open already. Move to a hidden cell with the arrows."
    : REFUSALS[refusal];
}

/** Plays a move at the cursor, or at the cell that was clicked. */
function onCell(
  moveAt: (scene: ExerciseScene) => Move,
): ActionHandler<ExerciseScene> {
  return (before, app, clicked) => {
    const scene = CURSOR.moved(before, app, clicked ?? before.cursor, 0),
      { game, question } = scene;
    const move = moveAt(scene), outcome = play(game, move);
    if (!outcome.ok) {
      // As in a game, a click that does nothing gets no message.
      const notice = clicked === undefined
        ? refusalText(game, move, outcome.refusal)
        : "";
      return say(show(app, scene), notice);
    }
    const answer = answerTo({ ...question, game }, move)!;
    if (answer.kind === "going-on") {
      return { ...scene, game: answer.game, remarks: [] };
    }
    const answered = withRemarks(
      scene,
      answerRemarks(
        viewOf(game),
        question.goal,
        answer,
      ),
    );
    // A proof describes the position before the move, so that one stays on show.
    const isExplained = answer.kind === "wrong" || question.goal === "open";
    return countAnswer(
      {
        ...answered,
        game: isExplained ? game : answer.game,
        outcome: answer.kind,
      },
      app,
      answer.kind === "right",
    );
  };
}

/**
 * Shows the scene. It also records a lesson that is solved, and in a drill it
 * scores and records the first answer.
 */
function countAnswer(
  scene: ExerciseScene,
  app: AppState,
  isSolved: boolean,
): AppState {
  const { origin, question, milliseconds } = scene;
  if (origin.kind === "lesson" && isSolved) {
    return withEffects(show(app, scene), {
      kind: "record-practice",
      practice: { kind: "lesson", lesson: COURSE[origin.index].name },
    });
  }
  if (origin.kind !== "drill" || scene.isCounted) return show(app, scene);
  const scored = {
    ...origin,
    asked: origin.asked + 1,
    solved: origin.solved + Number(isSolved),
  };
  return withEffects(
    show(app, { ...scene, origin: scored, isCounted: true }),
    { kind: "record-answer", question, isSolved, milliseconds },
  );
}

function withRemarks(
  scene: ExerciseScene,
  remarks: readonly Remark[],
): ExerciseScene {
  const cursor = subjectOf(remarks[0]) ?? scene.cursor;
  return { ...scene, remarks, cursor, scroll: undefined };
}

/**
 * Starts the exercise again. On a whole board, a mistake takes back only the
 * last move.
 */
function again(
  { question, origin, isCounted, game, cursor, outcome }: ExerciseScene,
): ExerciseScene {
  const fresh = { ...exerciseScene(question, origin), isCounted };
  return outcome === "wrong" && question.goal === "clear"
    ? { ...fresh, game, cursor }
    : fresh;
}

/** Goes on from the exercise that is on show. */
function goOn(app: AppState): AppState {
  const { origin } = topOf(app) as ExerciseScene;
  if (origin.kind === "drill") return askForQuestion(origin, app);
  if (origin.kind === "moment") return back(app);
  return origin.index + 1 < COURSE.length
    ? show(app, lessonScene(origin.index + 1))
    : say(back(app), COURSE_END);
}

const reveal = onCell(({ game, cursor: cell }) => ({
  kind: game.cells[cell] >= 0 ? "chord" : "reveal",
  cell,
}));

/**
 * Shows one position to solve. It is a lesson, a drill's question, or a moment
 * of a review.
 */
export const EXERCISE: SceneType<ExerciseScene> = {
  create: (route) =>
    "lesson" in route
      ? lessonScene(route.lesson)
      : exerciseScene(route.exercise, { kind: "moment" }),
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
      help: "Open a cell, or the cells around a number (chord)",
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
      help: "Place or remove a flag",
      when: isOpen,
      run: onCell(({ game, cursor }) => toggleFlag(game, cursor)),
    },
    next: {
      keys: "space enter n",
      label: "next",
      help: "Continue",
      when: mayGoOn,
      run: (_, app) => goOn(app),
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
      run: (scene) => withRemarks(scene, scene.remarks.slice(1)),
    },
    hint: {
      keys: "t",
      label: "hint",
      help: "Show a hint (in a drill, it counts as a miss)",
      when: (scene) => isOpen(scene) && scene.remarks.length <= 1,
      run(scene, app) {
        const view = viewOf(scene.game);
        const hint = hintRemarks(
          view,
          hintFor(view, scene.cursor),
        );
        return countAnswer(withRemarks(scene, hint), app, false);
      },
    },
    skip: {
      keys: "n",
      label: "skip",
      help: "Skip this position",
      when: (scene) => isOpen(scene) && scene.origin.kind !== "moment",
      run: (scene, app) => goOn(countAnswer(scene, app, false)),
    },
  },
};

/** A drill between two questions. The player sees it only if the search is slow. */
interface DrillScene extends DrillRun {
  readonly seed?: bigint;
}

function askForQuestion(drill: DrillRun, app: AppState): AppState {
  return drill.asked < drill.count
    ? withEffects(show(app, drill), { kind: "find-question" })
    : endDrill(drill, app);
}

function endDrill({ asked, solved }: DrillRun, app: AppState): AppState {
  const ending = asked > 0
    ? `That was all: ${solved} of ${asked} right.`
    : noMistakesText(app.host.progress);
  return say(back(app), ending);
}

export const DRILL: SceneType<DrillScene> = {
  create: ({ count = Infinity, ...route }) => ({
    ...route,
    count,
    asked: 0,
    solved: 0,
  }),
  onOpen: (
    { topic, seed },
    { host },
  ) => [{ kind: "start-drill", topic, seed: seed ?? host.nextSeed() }],
  onReply(drill, app, reply) {
    if (reply.kind !== "question" || reply.next === "searching") return drill;
    return reply.next === "done"
      ? endDrill(drill, app)
      : show(app, exerciseScene(reply.next, drill));
  },
  actions: {},
  view(_drill, _app, canvas) {
    const { row } = drawPage(canvas, "Drill", { rows: 1, cols: 40 });
    canvas.frame.centre(row, "Looking for a position.");
  },
  nextTick: () => 0,
  tick: askForQuestion,
};
