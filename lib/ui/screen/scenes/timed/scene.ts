import {
  afterAnswer,
  afterTime,
  answerTo,
  startTimedRun,
} from "../../../../coach/mod.ts";
import { type Move, toggleFlag } from "../../../../game/mod.ts";
import { cursorOf } from "../../controls/cursor.ts";
import type { ActionHandler, AppState, Next, SceneType } from "../../scene.ts";
import { openScene, show, withEffects } from "../../state.ts";
import { isUnderWay, showing, type TimedScene } from "./state.ts";
import { layoutOf, viewTimed } from "./view.ts";

const CURSOR = cursorOf(({ game }: TimedScene) => game, layoutOf);

/** A click this soon after a new position is the second half of a double click. */
const DOUBLE_CLICK_MS = 200;
/** A key this soon after the end was meant for the last position. */
const LATE_KEY_MS = 1000;

function readyScene({ host }: AppState, seed?: bigint): TimedScene {
  return {
    kind: "timed",
    phase: "ready",
    ...showing(startTimedRun(seed ?? host.nextSeed())),
    isSeeded: seed !== undefined,
    best: host.progress.timed.best,
    retried: 0,
  };
}

function goOn(
  scene: TimedScene,
  app: AppState,
  last: TimedScene["last"],
): Next<TimedScene> {
  const run = afterAnswer(scene.run, last === "right");
  const next: TimedScene = { ...scene, ...showing(run), phase: "dealt", last };
  return endIfTimeIsUp(next, app) ?? next;
}

function endIfTimeIsUp(scene: TimedScene, app: AppState): AppState | undefined {
  if (!isUnderWay(scene) || scene.run.millisecondsLeft > 0) return undefined;
  const ended = show(app, { ...scene, phase: "over", shownFor: 0 });
  return scene.isSeeded ? ended : withEffects(ended, {
    kind: "record-practice",
    practice: { kind: "timed", score: scene.run.score },
  });
}

/** Plays a move at the cursor, or at the cell that was clicked. */
function onCell(
  moveAt: (scene: TimedScene) => Move,
): ActionHandler<TimedScene> {
  return (before, app, clicked) => {
    if (clicked !== undefined && before.shownFor < DOUBLE_CLICK_MS) {
      return before;
    }
    const scene = CURSOR.moved(before, app, clicked ?? before.cursor, 0);
    const exercise = { ...scene.run.exercise, game: scene.game };
    const answer = answerTo(exercise, moveAt(scene));
    if (!answer) return scene;
    return answer.kind === "going-on"
      ? { ...scene, game: answer.game }
      : goOn(scene, app, answer.kind);
  };
}

/** Three minutes of positions that get harder, with a best score. */
export const TIMED: SceneType<TimedScene> = {
  create: ({ seed }, app) => readyScene(app, seed),
  view: viewTimed,
  elapse: (scene, milliseconds) =>
    scene.phase === "dealt" ? { ...scene, phase: "asking" } : {
      ...scene,
      shownFor: scene.shownFor + milliseconds,
      run: afterTime(scene.run, scene.phase === "asking" ? milliseconds : 0),
    },
  nextTick({ phase, run }) {
    if (phase === "asking") return run.millisecondsLeft % 1000 || 1000;
    return phase === "dealt" ? 0 : undefined;
  },
  tick: (scene, app) => endIfTimeIsUp(scene, app) ?? scene,
  intercept(scene, app, { action }) {
    const isLate = scene.phase === "over" && scene.shownFor < LATE_KEY_MS;
    return isLate && action !== "back" ? scene : endIfTimeIsUp(scene, app);
  },
  actions: {
    ...Object.fromEntries(
      Object.entries(CURSOR.actions).map((
        [name, action],
      ) => [name, { ...action, when: isUnderWay }]),
    ),
    start: {
      keys: "space enter",
      label: "start",
      help: "Start the clock",
      when: ({ phase }) => phase === "ready",
      run: (scene) => ({ ...scene, phase: "dealt", shownFor: 0 }),
    },
    open: {
      keys: "space enter",
      keysText: "Space, Enter, click",
      help: "Open a cell, or the cells around a number (chord)",
      when: isUnderWay,
      run: onCell(({ game, cursor: cell }) => ({
        kind: game.cells[cell] >= 0 ? "chord" : "reveal",
        cell,
      })),
    },
    chord: {
      when: isUnderWay,
      run: onCell(({ cursor: cell }) => ({ kind: "chord", cell })),
    },
    flag: {
      keys: "f",
      keysText: "f, right click",
      help: "Place or remove a flag, as a note to yourself",
      when: isUnderWay,
      run: onCell(({ game, cursor }) => toggleFlag(game, cursor)),
    },
    skip: {
      keys: "n",
      label: "skip",
      help: "Skip this position; you lose some time",
      when: isUnderWay,
      run: (scene, app) => goOn(scene, app, "skipped"),
    },
    again: {
      keys: "space enter",
      label: "play again",
      help: "Play again, with new positions",
      when: ({ phase }) => phase === "over",
      run: (_, app) => ({ ...readyScene(app), phase: "dealt" }),
    },
    retry: {
      keys: "r",
      label: "try a missed one",
      help: "Try the next position that you missed, with no clock",
      when: ({ phase, run }) => phase === "over" && run.missed.length > 0,
      run: (scene, app) =>
        openScene(show(app, { ...scene, retried: scene.retried + 1 }), {
          kind: "exercise",
          exercise: scene.run.missed[scene.retried % scene.run.missed.length],
        }),
    },
  },
};
