import { isInProgress, withTime } from "../../../../session/mod.ts";
import type { SceneType } from "../../scene.ts";
import { withEffects } from "../../state.ts";
import { PLAY_ACTIONS } from "./actions.ts";
import { detailOf } from "./ending.ts";
import { continueSearch, watchOneMove } from "./moves.ts";
import { createPlay, type PlayScene } from "./state.ts";
import { viewPlay, waveOf } from "./view.ts";

const WATCH_MS = 120;
const WAVE_FRAME_MS = 40;

function lacksDetail({ ending }: PlayScene): boolean {
  return ending !== undefined && ending.detail === undefined;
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
    return { ...scene, isPaused: false, isWatching: false, waiting: undefined };
  },

  elapse(scene, milliseconds) {
    if (scene.isPaused) return scene;
    return { ...scene, session: withTime(scene.session, milliseconds) };
  },

  nextTick(scene, app) {
    if (scene.isPaused) return undefined;
    if (scene.waiting || lacksDetail(scene)) return 0;
    if (scene.isWatching) return WATCH_MS;
    if (waveOf(scene, app) !== undefined) return WAVE_FRAME_MS;
    return isInProgress(scene.session)
      ? 1000 - scene.session.elapsed % 1000
      : undefined;
  },

  tick(scene, app) {
    const { session, ending } = scene;
    if (scene.isPaused) return scene;
    if (scene.waiting) return continueSearch(scene, app);
    if (ending && lacksDetail(scene)) {
      return {
        ...scene,
        ending: { ...ending, detail: detailOf(session, app) },
      };
    }
    const saved = withEffects(app, { kind: "autosave", session });
    return scene.isWatching ? watchOneMove(scene, saved) : saved;
  },
};
