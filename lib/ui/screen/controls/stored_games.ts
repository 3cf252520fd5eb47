import { type BestTime, recordOf } from "../../../session/mod.ts";
import type { Reply } from "../effects.ts";
import type { AppState, Scene } from "../scene.ts";
import { openScene, withEffects } from "../state.ts";

/** Asks for the game that set a time. `openLoadedReplay` then shows it. */
export function loadBestGame(app: AppState, time: BestTime): AppState {
  const result = app.host.records.statistics.gameOf(time);
  return withEffects(app, { kind: "load-game", result });
}

/** The `onReply` of a scene that lists finished games. */
export function openLoadedReplay(
  _: Scene,
  app: AppState,
  reply: Reply,
): AppState {
  if (reply.kind !== "loaded") return app;
  const record = recordOf(reply.session), { mode } = reply.session;
  return openScene(app, { kind: "replay", record, mode });
}
