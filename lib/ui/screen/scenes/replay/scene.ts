import { sessionAt } from "../../../../session/mod.ts";
import { clamp } from "../../frame.ts";
import { SLIDE } from "../../pointer.ts";
import type { SceneAction, SceneType } from "../../scene.ts";
import { push } from "../../state.ts";
import { switchGame } from "../play/state.ts";
import { reviewScene } from "../review/state.ts";
import { commentOn, type ReplayScene, seek, seekGuess } from "./state.ts";
import { layoutOf, viewReplay } from "./view.ts";

type ReplayHandler = SceneAction<ReplayScene>["run"];

const SLOWEST = 0.25, FASTEST = 16;
/** At 1x a replay keeps the game's pace, but neither blurs nor drags. */
const MIN_DELAY_MS = 60, MAX_DELAY_MS = 1500;

const step = (moves: number): ReplayHandler => (scene) =>
  seek(scene, scene.played + moves);
const pace = (factor: number): ReplayHandler => (scene) => (
  { ...scene, speed: clamp(scene.speed * factor, SLOWEST, FASTEST) }
);
const isJudged = ({ isFewest }: ReplayScene): boolean => !isFewest;
const pick: ReplayHandler = (scene, _, picked) => ({ ...scene, picked });

/** Steps or plays through a game, with the coach's word on each move. */
export const REPLAY: SceneType<ReplayScene> = {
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
      help: "One move back",
      run: step(-1),
    },
    next: {
      keys: "l right d down j s enter",
      keysText: "l, Right",
      help: "One move on",
      run: step(1),
    },
    guess: {
      keys: "g tab",
      help: "Go to the next guess",
      when: isJudged,
      run: (scene) => seekGuess({ ...scene, isRunning: false }, scene.played),
    },
    review: {
      keys: "t",
      label: "review",
      help: "Review the moments that mattered",
      when: isJudged,
      run: ({ record, mode }, app) => push(app, reviewScene(record, mode)),
    },
    odds: {
      keys: "o",
      label: "odds",
      help: "Show or hide the odds; a click picks a cell",
      run: (scene) => ({
        ...scene,
        showsOdds: !scene.showsOdds,
        comment: undefined,
      }),
    },
    takeOver: {
      keys: "f",
      label: "play from here",
      help: "Play on from here, as practice",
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
      help: "Export for other programs",
      run: ({ record }, app) => push(app, { kind: "export", record, focus: 0 }),
    },
    start: {
      keys: "0 home",
      keysText: "0, Home",
      help: "Go to the start",
      run: step(-Infinity),
    },
    end: {
      keys: "e end",
      keysText: "e, End",
      help: "Go to the end",
      run: step(Infinity),
    },
    quit: {
      keys: "q",
      help: "Quit",
      run: (_, app) => ({ ...app, hasQuit: true }),
    },
    [SLIDE]: { run: (scene, _, count = 0) => seek(scene, count) },
    scroll: { run: pick },
    open: {
      run: (scene, app, cell) =>
        (scene.showsOdds ? pick : step(1))(scene, app, cell),
    },
    flag: { run: step(-1) },
  },

  intercept: (scene) =>
    scene.seeking === undefined ? undefined : { ...scene, seeking: undefined },

  nextTick({ record: { moves }, played, isRunning, speed, comment, seeking }) {
    if (seeking !== undefined || !comment) return 0;
    if (!isRunning) return undefined;
    const gap = moves[played].at - (moves[played - 1]?.at ?? 0);
    return clamp(gap, MIN_DELAY_MS, MAX_DELAY_MS) / speed;
  },

  tick(scene, app) {
    if (scene.seeking !== undefined) return seekGuess(scene, scene.seeking);
    // A running replay has its comment with the move, or it would flicker.
    const next = scene.comment && scene.isRunning
      ? seek(scene, scene.played + 1, true)
      : scene;
    const commented = { ...next, comment: commentOn(next) };
    return { ...commented, scroll: layoutOf(commented, app).scroll };
  },
};
