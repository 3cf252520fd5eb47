import { isInProgress, withTime } from "../../../../session/mod.ts";
import type { SceneType } from "../../scene.ts";
import { PLAY_ACTIONS } from "./actions.ts";
import { watchOneMove } from "./aids.ts";
import { detailOf } from "./ending.ts";
import { continueSearch } from "./moves.ts";
import type { PlayScene } from "./state.ts";
import { viewPlay, waveOf } from "./view.ts";

const WATCH_MS = 120;
const WAVE_FRAME_MS = 40;

function lacksDetail({ ending }: PlayScene): boolean {
  return ending !== undefined && ending.detail === undefined;
}

/** The game itself. */
export const PLAY: SceneType<PlayScene> = {
  actions: PLAY_ACTIONS,
  view: viewPlay,

  /** Any key ends a pause, the automatic player or a search, and does no more. */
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
    app.host.playerData.autosave(session, app.now);
    return scene.isWatching ? watchOneMove(scene, app) : scene;
  },
};
