import { isInProgress, withTime } from "../../../../session/mod.ts";
import { jobOn } from "../../job.ts";
import type { AppState, SceneType } from "../../scene.ts";
import { show, withEffects } from "../../state.ts";
import { PLAY_ACTIONS } from "./actions.ts";
import { detailOf } from "./ending.ts";
import { lacksOdds, withOdds } from "./help.ts";
import { continueSearch, watchOneMove } from "./moves.ts";
import { createPlay, type PlayScene } from "./state.ts";
import { viewPlay, waveOf } from "./view.ts";

const WATCH_MS = 120;
const WAVE_FRAME_MS = 40;

/** A smaller window has no room for a proof beside its board. */
const PROOF_ROWS = 20;

function lacksDetail({ ending, job }: PlayScene): boolean {
  return ending !== undefined && ending.detail === undefined && !job;
}

function askForDetail(scene: PlayScene, { window }: AppState): PlayScene {
  const job = jobOn(
    scene.session.game.field,
    detailOf,
    [scene.session, window.rows >= PROOF_ROWS],
    (detail, scene: PlayScene) => ({
      ...scene,
      ending: { ...scene.ending!, detail },
    }),
  );
  return { ...scene, job };
}

/** The scene in which a game is played. */
export const PLAY: SceneType<PlayScene> = {
  create: createPlay,
  actions: PLAY_ACTIONS,
  view: viewPlay,

  // A game that is out of sight gets no ticks, so autosave would not reach it.
  onHide: ({ session }) => [{ kind: "save", session }],

  onReply(scene, _, reply) {
    if (reply.kind !== "recorded" || !scene.ending) return scene;
    return { ...scene, ending: { ...scene.ending, best: reply.best } };
  },

  /** Any key ends a pause, the automatic player or a search, and does nothing else. */
  intercept(scene) {
    const isBusy = scene.isPaused || scene.isWatching || scene.waiting;
    if (!isBusy) return undefined;
    return {
      ...scene,
      isPaused: false,
      isWatching: false,
      waiting: undefined,
      job: undefined,
    };
  },

  elapse(scene, milliseconds) {
    if (scene.isPaused) return scene;
    return { ...scene, session: withTime(scene.session, milliseconds) };
  },

  nextTick(scene, app) {
    if (scene.isPaused) return undefined;
    if (scene.waiting || lacksDetail(scene) || lacksOdds(scene)) return 0;
    if (scene.isWatching && !scene.job) return WATCH_MS;
    if (waveOf(scene, app) !== undefined) return WAVE_FRAME_MS;
    return isInProgress(scene.session)
      ? 1000 - scene.session.elapsed % 1000
      : undefined;
  },

  tick(scene, app) {
    if (scene.isPaused) return scene;
    if (scene.waiting) return continueSearch(scene, app);
    if (lacksDetail(scene)) return askForDetail(scene, app);
    if (lacksOdds(scene)) return withOdds(scene);
    const next = scene.isWatching && !scene.job ? watchOneMove(scene) : scene;
    return withEffects(show(app, next), {
      kind: "autosave",
      session: scene.session,
    });
  },
};
