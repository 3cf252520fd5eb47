import { sessionAt } from "../../../../session/mod.ts";
import { switchGame } from "../../current_game.ts";
import { clamp } from "../../frame.ts";
import { jobOn } from "../../job.ts";
import { SLIDE } from "../../pointer.ts";
import type { ActionHandler, SceneType } from "../../scene.ts";
import { openScene, quit } from "../../state.ts";
import {
  commentOn,
  createReplay,
  type ReplayScene,
  seek,
  seekGuess,
} from "./state.ts";
import { layoutOf, viewReplay } from "./view.ts";

const SLOWEST = 0.25, FASTEST = 16;
/** At 1x a replay keeps the game's pace, within limits that keep it easy to follow. */
const MIN_DELAY_MS = 60, MAX_DELAY_MS = 1500;

const moveBy = (moves: number): ActionHandler<ReplayScene> => (scene) =>
  seek(scene, scene.played + moves);
const pace = (factor: number): ActionHandler<ReplayScene> => (scene) => (
  { ...scene, speed: clamp(scene.speed * factor, SLOWEST, FASTEST) }
);
const isJudged = ({ isFewest }: ReplayScene): boolean => !isFewest;
const pick: ActionHandler<ReplayScene> = (scene, _, picked) => ({
  ...scene,
  picked,
});

/** Steps or plays through a game, with the coach's comment on each move. */
export const REPLAY: SceneType<ReplayScene> = {
  create: createReplay,
  view: viewReplay,

  actions: {
    run: {
      keys: "space p",
      label: "play",
      help: "Play or stop",
      run(scene) {
        const isAtEnd = scene.played === scene.record.moves.length;
        return seek(scene, isAtEnd ? 0 : scene.played, !scene.isRunning);
      },
    },
    previous: {
      keys: "h left a up k w",
      keysText: "h, Left",
      help: "Go back one move",
      run: moveBy(-1),
    },
    next: {
      keys: "l right d down j s enter",
      keysText: "l, Right",
      help: "Go forward one move",
      run: moveBy(1),
    },
    guess: {
      keys: "tab e",
      keysText: "Tab, e",
      help: "Go to the next guess",
      when: isJudged,
      run: (scene) => seekGuess({ ...scene, isRunning: false }, scene.played),
    },
    review: {
      keys: "t",
      label: "review",
      help: "Review the most important moves",
      when: isJudged,
      run: ({ record, mode }, app) =>
        openScene(app, { kind: "review", record, mode }),
    },
    odds: {
      keys: "o",
      label: "odds",
      help: "Show or hide the odds; click a cell for its risk",
      run: (scene) => ({
        ...scene,
        showsOdds: !scene.showsOdds,
        comment: undefined,
        job: undefined,
      }),
    },
    takeOver: {
      keys: "i",
      label: "play from here",
      help: "Play from this position yourself, as practice",
      run: ({ record, mode, played, game }, app) =>
        switchGame(
          app,
          sessionAt(
            record,
            game.status === "playing" ? played : played - 1,
            mode,
          ),
        ),
    },
    faster: { keys: "+ =", help: "Faster", run: pace(2) },
    slower: { keys: "-", help: "Slower", run: pace(1 / 2) },
    export: {
      keys: "x",
      label: "export",
      help: "Save the replay as a file for other programs",
      run: ({ record }, app) => openScene(app, { kind: "export", record }),
    },
    start: {
      keys: "0 home",
      keysText: "0, Home",
      help: "Go to the start",
      run: moveBy(-Infinity),
    },
    end: {
      keys: "$ end",
      keysText: "$, End",
      help: "Go to the end",
      run: moveBy(Infinity),
    },
    quit: {
      keys: "q",
      help: "Quit",
      run: (_, app) => quit(app),
    },
    [SLIDE]: { run: (scene, _, count = 0) => seek(scene, count) },
    scroll: { run: pick },
    open: {
      run: (scene, app, cell) =>
        (scene.showsOdds ? pick : moveBy(1))(scene, app, cell),
    },
    flag: { run: moveBy(-1) },
  },

  intercept: (scene) =>
    scene.seeking === undefined
      ? undefined
      : { ...scene, seeking: undefined, job: undefined },

  nextTick(
    { record: { moves }, played, isRunning, speed, comment, seeking, job },
  ) {
    if (job) return undefined;
    if (seeking !== undefined || !comment) return 0;
    if (!isRunning) return undefined;
    const gap = moves[played].at - (moves[played - 1]?.at ?? 0);
    return clamp(gap, MIN_DELAY_MS, MAX_DELAY_MS) / speed;
  },

  tick(scene) {
    if (scene.job) return scene;
    if (scene.seeking !== undefined) return seekGuess(scene, scene.seeking);
    // A running replay gets its comment in the same tick as the move, or the
    // text would flicker.
    const next = scene.comment && scene.isRunning
      ? seek(scene, scene.played + 1, true)
      : scene;
    const job = jobOn(
      next.record.field,
      commentOn,
      [next],
      (comment, scene: ReplayScene, app) => {
        const commented = { ...scene, comment };
        return { ...commented, scroll: layoutOf(commented, app).scroll };
      },
    );
    return { ...next, job };
  },
};
