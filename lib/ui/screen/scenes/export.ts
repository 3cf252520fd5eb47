import { InputError } from "../../../board/mod.ts";
import {
  exportRecord,
  REPLAY_FORMAT_NAMES,
  type ReplayFormatName,
} from "../../../formats/mod.ts";
import type { GameRecord } from "../../../game/mod.ts";
import type { SceneType } from "../scene.ts";
import { say } from "../state.ts";
import { drawMenu, menuActions, type MenuItem } from "../widgets/menu.ts";
import { drawPage } from "../widgets/page.ts";

export interface ExportScene {
  readonly kind: "export";
  readonly record: GameRecord;
  readonly focus: number;
}

const READERS: Readonly<Record<ReplayFormatName, string>> = {
  rawvf: "Text, for replay viewers",
  avf: "Minesweeper Arbiter",
  evf: "MetaSweeper",
};

function itemsOf({ record }: ExportScene): MenuItem[] {
  return REPLAY_FORMAT_NAMES.map((format) => ({
    label: format.toUpperCase(),
    detail: READERS[format],
    run(app) {
      const { store } = app.host.playerData;
      if (!store) throw new InputError("there is no data folder to write in");
      return say(
        app,
        `Wrote ${store.addExport(format, exportRecord(record, format))}`,
      );
    },
  }));
}

/** Writes a replay into the data folder, the one place where the app may write. */
export const EXPORT: SceneType<ExportScene> = {
  actions: menuActions(itemsOf),
  view(scene, canvas) {
    const items = itemsOf(scene);
    const area = drawPage(canvas, "Export this game", {
      rows: items.length,
      cols: 40,
    });
    drawMenu(canvas.frame, area, items, scene.focus);
  },
};
