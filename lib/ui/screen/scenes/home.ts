import type { PlayerData, Save } from "../../../session/mod.ts";
import { plural } from "../../../text/mod.ts";
import { levelText } from "../../wording.ts";
import type { SceneType } from "../scene.ts";
import { type AppState, push } from "../state.ts";
import { drawLogo, logoRows } from "../widgets/logo.ts";
import {
  drawMenu,
  menuActions,
  type MenuItem,
  menuShortcut,
} from "../widgets/menu.ts";
import { drawPage, splitRows } from "../widgets/page.ts";
import { dailyScene } from "./daily.ts";
import { helpScene } from "./help.ts";
import { newGameScene } from "./new_game.ts";
import { pastGamesScene } from "./past_games.ts";
import { PLAY_ACTIONS } from "./play/actions.ts";
import { enterGame, isPlaying, switchGame } from "./play/state.ts";
import { progressText, sessionTitle } from "./titles.ts";

export interface HomeScene {
  readonly kind: "home";
  readonly focus: number;
  /** The game that was saved last, on offer until another is played. */
  readonly save?: Save;
}

const WIDTH = 52;

const RULES = [
  "Open every cell that holds no mine. A number counts the mines in the eight cells around it. The first move is safe.",
  "Hints, odds, watching and undo keep a game out of the records.",
  "",
];

export function homeScene(playerData: PlayerData): HomeScene {
  return { kind: "home", focus: 0, save: playerData.otherSaves()[0] };
}

function continueItems({ save }: HomeScene, { parked }: AppState): MenuItem[] {
  const session = (parked ?? save)?.session;
  if (!session) return [];
  const title = sessionTitle(session);
  const isOver = parked && !isPlaying(parked);
  return [{
    key: "c",
    label: isOver ? "Last game" : "Continue",
    detail: `${title}, ${isOver ? session.game.status : progressText(session)}`,
    run: (app) => parked ? enterGame(app, parked) : switchGame(app, save!),
  }];
}

function itemsOf(scene: HomeScene, app: AppState): MenuItem[] {
  const { level, mode } = app.settings, { records } = app.host.playerData;
  const streak = records.daily.streak(app.host.today());
  return [
    ...continueItems(scene, app),
    {
      key: "n",
      label: "New game",
      detail: levelText(level),
      run: (app) => push(app, newGameScene(level, mode)),
    },
    {
      key: "d",
      label: "Daily",
      detail: streak > 0
        ? `Streak: ${plural(streak, "day")}`
        : "One board a day, one try",
      run: (app) => push(app, dailyScene(app)),
    },
    {
      key: "t",
      label: "Drill",
      detail: "A first course, patterns, your mistakes",
      run: (app) => push(app, { kind: "drills", focus: 0 }),
    },
    {
      key: "r",
      label: "Records",
      run: (app) => push(app, { kind: "records", focus: 0 }),
    },
    {
      key: "p",
      label: "Past games",
      run: (app) => push(app, pastGamesScene(app)),
    },
    {
      key: "s",
      label: "Settings",
      run: (app) => push(app, { kind: "settings", focus: 0 }),
    },
    { key: "?", label: "Help", run: showHelp },
    { key: "q", label: "Quit", run: (app) => ({ ...app, hasQuit: true }) },
  ];
}

function showHelp(app: AppState): AppState {
  return push(app, helpScene(Object.entries(PLAY_ACTIONS), undefined, RULES));
}

export const HOME: SceneType<HomeScene> = {
  actions: {
    ...menuActions(itemsOf),
    help: { keys: "?", label: "help", run: (_, app) => showHelp(app) },
  },
  intercept: menuShortcut(itemsOf),
  view(scene, canvas) {
    const { frame, app } = canvas, items = itemsOf(scene, app);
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
