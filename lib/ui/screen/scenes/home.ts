import type { Save } from "../../../session/mod.ts";
import { plural } from "../../../text/mod.ts";
import { levelText } from "../../wording.ts";
import { menuActions, type MenuItem, menuShortcut } from "../controls/menu.ts";
import { isPlaying, resumeGame, returnToGame } from "../current_game.ts";
import type { AppState, SceneType } from "../scene.ts";
import { openScene, quit } from "../state.ts";
import { drawLogo, logoRows } from "../widgets/logo.ts";
import { drawMenu } from "../widgets/menu.ts";
import { drawPage, splitRows } from "../widgets/page.ts";
import { progressText, sessionTitle } from "./titles.ts";

declare module "../scene.ts" {
  interface Routes {
    home: { save?: Save };
  }
}

interface HomeScene {
  readonly kind: "home";
  readonly focus: number;
  /** The game that was saved last. It is offered until another game is played. */
  readonly save?: Save;
}

const WIDTH = 52;

function continueItems({ save }: HomeScene, { parked }: AppState): MenuItem[] {
  const session = (parked ?? save)?.session;
  if (!session) return [];
  const title = sessionTitle(session);
  const isOver = parked && !isPlaying(parked);
  return [{
    key: "c",
    label: isOver ? "Last game" : "Continue",
    detail: `${title}, ${isOver ? session.game.status : progressText(session)}`,
    run: (app) => parked ? returnToGame(app, parked) : resumeGame(app, save!),
  }];
}

function itemsOf(scene: HomeScene, app: AppState): MenuItem[] {
  const { level, mode } = app.settings, { records } = app.host;
  const streak = records.daily.streak(app.host.today());
  return [
    ...continueItems(scene, app),
    {
      key: "n",
      label: "New game",
      detail: levelText(level),
      run: (app) => openScene(app, { kind: "new-game", level, mode }),
    },
    {
      key: "d",
      label: "Daily",
      detail: streak > 0
        ? `Streak: ${plural(streak, "day")}`
        : "One board a day, one try",
      run: (app) => openScene(app, { kind: "daily" }),
    },
    {
      key: "t",
      label: "Drill",
      detail: "A first course, patterns, your mistakes",
      run: (app) => openScene(app, { kind: "drills" }),
    },
    {
      key: "r",
      label: "Records",
      run: (app) => openScene(app, { kind: "records" }),
    },
    {
      key: "b",
      label: "Past games",
      run: (app) => openScene(app, { kind: "past-games" }),
    },
    {
      key: "s",
      label: "Settings",
      run: (app) => openScene(app, { kind: "settings" }),
    },
    { key: "?", label: "Help", run: showHelp },
    { key: "q", label: "Quit", run: quit },
  ];
}

function showHelp(app: AppState): AppState {
  return openScene(app, { kind: "help", about: "game" });
}

export const HOME: SceneType<HomeScene> = {
  create: (route) => ({ ...route, focus: 0 }),
  actions: {
    ...menuActions(itemsOf),
    help: { keys: "?", label: "help", run: (_, app) => showHelp(app) },
  },
  intercept: menuShortcut(itemsOf),
  view(scene, app, canvas) {
    const { frame } = canvas, items = itemsOf(scene, app);
    const pitch = frame.rows >= 2 * items.length + 22 ? 2 : 1;
    const menuRows = pitch * items.length;
    const above = logoRows(frame, frame.rows - 4 - menuRows);
    const page = drawPage(canvas, "Minesweeper", {
      rows: above + menuRows,
      cols: WIDTH,
    });
    const [top, rest] = splitRows(page, above);
    drawLogo(frame, top);
    drawMenu(frame, rest, items, scene.focus, pitch);
  },
};
