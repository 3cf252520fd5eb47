import { type GameResult, recordOf, type Save } from "../../../session/mod.ts";
import type { SceneType } from "../scene.ts";
import { type AppState, push } from "../state.ts";
import { drawMenu, menuActions, type MenuItem } from "../widgets/menu.ts";
import { drawPage } from "../widgets/page.ts";
import { switchGame } from "./play/state.ts";
import { replayScene } from "./replay/state.ts";
import { gameTitle, outcomeOf, progressText, sessionTitle } from "./titles.ts";

export interface PastGamesScene {
  readonly kind: "past-games";
  readonly focus: number;
  readonly items: readonly MenuItem[];
}

const WIDTH = 78;

export function pastGamesScene(
  { host: { playerData }, window }: AppState,
): PastGamesScene {
  const dated = (date: string, title: string): string =>
    window.cols < WIDTH ? title : `${date.padEnd(16)}  ${title}`;
  const unfinished = (save: Save): MenuItem => {
    const { session } = save;
    return {
      label: dated(
        "Unfinished",
        sessionTitle(session),
      ),
      detail: `Go on: ${progressText(session)}`,
      run: (app) => switchGame(app, save),
    };
  };
  const finished = (result: GameResult): MenuItem => ({
    label: dated(
      result.date.slice(0, 16).replace("T", " "),
      gameTitle(result),
    ),
    detail: outcomeOf(result) +
      remarkOn(result, playerData.records.isBestTime(result)),
    run: (app) =>
      push(
        app,
        replayScene(
          recordOf(playerData.store!.finishedGame(result)),
          result.mode,
        ),
      ),
  });
  const items = [
    ...playerData.otherSaves().map(unfinished),
    ...playerData.records.recent.map(finished),
  ];
  return { kind: "past-games", focus: 0, items };
}

function remarkOn({ assisted, known }: GameResult, isBest: boolean): string {
  if (assisted) return ", with help";
  return known ? ", known board" : isBest ? ", best time" : "";
}

export const PAST_GAMES: SceneType<PastGamesScene> = {
  actions: menuActions(({ items }: PastGamesScene) => items),
  view({ items, focus }, canvas) {
    const area = drawPage(canvas, "Past games", {
      rows: Math.max(1, Math.min(items.length, canvas.frame.rows - 4)),
      cols: WIDTH,
    });
    if (items.length === 0) {
      canvas.frame.centre(area.row, "No finished game yet.");
    } else drawMenu(canvas.frame, area, items, focus);
  },
};
