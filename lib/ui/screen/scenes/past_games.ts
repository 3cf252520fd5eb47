import type { GameResult, Save } from "../../../session/mod.ts";
import { menuActions, type MenuItem } from "../controls/menu.ts";
import { openLoadedReplay } from "../controls/stored_games.ts";
import { resumeGame } from "../current_game.ts";
import type { AppState, SceneType } from "../scene.ts";
import { withEffects } from "../state.ts";
import { drawMenu } from "../widgets/menu.ts";
import { drawPage } from "../widgets/page.ts";
import { gameTitle, outcomeOf, progressText, sessionTitle } from "./titles.ts";

declare module "../scene.ts" {
  interface Routes {
    "past-games": unknown;
  }
}

interface PastGamesScene {
  readonly kind: "past-games";
  readonly focus: number;
  readonly items: readonly MenuItem[];
}

const WIDTH = 78;

function itemsOf(
  saves: readonly Save[],
  { host: { records }, window }: AppState,
): MenuItem[] {
  const dated = (date: string, title: string): string =>
    window.cols < WIDTH ? title : `${date.padEnd(16)}  ${title}`;
  const unfinished = (save: Save): MenuItem => {
    const { session } = save;
    return {
      label: dated("Unfinished", sessionTitle(session)),
      detail: `Continue: ${progressText(session)}`,
      run: (app) => resumeGame(app, save),
    };
  };
  const finished = (result: GameResult): MenuItem => ({
    label: dated(
      result.date.slice(0, 16).replace("T", " "),
      gameTitle(result),
    ),
    detail: outcomeOf(result) +
      remarkOn(result, records.isBestTime(result)),
    run: (app) => withEffects(app, { kind: "load-game", result }),
  });
  return [...saves.map(unfinished), ...records.recent.map(finished)];
}

function remarkOn({ assisted, known }: GameResult, isBest: boolean): string {
  if (assisted) return ", with help";
  return known ? ", known board" : isBest ? ", best time" : "";
}

export const PAST_GAMES: SceneType<PastGamesScene> = {
  create: () => ({ kind: "past-games", focus: 0, items: [] }),
  onOpen: () => [{ kind: "list-saves" }],
  onReply(scene, app, reply) {
    return reply.kind === "saves"
      ? { ...scene, items: itemsOf(reply.saves, app) }
      : openLoadedReplay(scene, app, reply);
  },
  actions: menuActions(({ items }: PastGamesScene) => items),
  view({ items, focus }, _, canvas) {
    const area = drawPage(canvas, "Past games", {
      rows: Math.max(1, Math.min(items.length, canvas.frame.rows - 4)),
      cols: WIDTH,
    });
    if (items.length === 0) {
      canvas.frame.centre(area.row, "No finished game yet.");
    } else drawMenu(canvas.frame, area, items, focus);
  },
};
