import {
  REPLAY_FORMAT_NAMES,
  type ReplayFormatName,
} from "../../../formats/mod.ts";
import type { GameRecord } from "../../../game/mod.ts";
import { menuActions, type MenuItem } from "../controls/menu.ts";
import type { SceneType } from "../scene.ts";
import { say, withEffects } from "../state.ts";
import { drawMenu } from "../widgets/menu.ts";
import { drawPage } from "../widgets/page.ts";

declare module "../scene.ts" {
  interface Routes {
    export: { record: GameRecord };
  }
}

interface ExportScene {
  readonly kind: "export";
  readonly record: GameRecord;
  readonly focus: number;
}

const WIDTH = 46;

const READERS: Readonly<Record<ReplayFormatName, string>> = {
  rawvf: "Text, for flop-player",
  avf: "For flop-player, not for Arbiter",
  evf: "For programs that use ms-toollib",
};

function itemsOf({ record }: ExportScene): MenuItem[] {
  return REPLAY_FORMAT_NAMES.map((format) => ({
    label: format.toUpperCase(),
    detail: READERS[format],
    run: (app) => withEffects(app, { kind: "export", record, format }),
  }));
}

/** Writes a replay into the data folder, the one place where the app may write. */
export const EXPORT: SceneType<ExportScene> = {
  create: (route) => ({ ...route, focus: 0 }),
  onReply: (scene, app, reply) =>
    reply.kind === "exported" ? say(app, `Wrote ${reply.path}`) : scene,
  actions: menuActions(itemsOf),
  view(scene, _, canvas) {
    const items = itemsOf(scene);
    const area = drawPage(canvas, "Export this game", {
      rows: items.length,
      cols: WIDTH,
    });
    drawMenu(canvas.frame, area, items, scene.focus);
  },
};
