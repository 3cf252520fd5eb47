import type { Save } from "../../../session/mod.ts";
import { coursePlace } from "../../coach/mod.ts";
import { levelText } from "../../wording.ts";
import { menuActions, type MenuItem, menuShortcut } from "../controls/menu.ts";
import { isPlaying, resumeGame, returnToGame } from "../current_game.ts";
import type { AppState, SceneType } from "../scene.ts";
import { openScene, quit, say, show, withEffects } from "../state.ts";
import { drawLogo, logoRows } from "../widgets/logo.ts";
import { drawMenu, menuRows } from "../widgets/menu.ts";
import { drawPage, splitRows } from "../widgets/page.ts";
import { progressText, sessionTitle } from "./titles.ts";
import { dailyItem, mistakesItem, practiseItem } from "../controls/waiting.ts";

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

const WIDTH = 70;
/** While old games are reviewed, home rests this long between slices of the work. */
const REST_MS = 20;

function continueItems({ save }: HomeScene, { parked }: AppState): MenuItem[] {
  const session = (parked ?? save)?.session;
  if (!session) return [];
  const title = sessionTitle(session);
  const isOver = parked && !isPlaying(parked);
  return [{
    key: "c",
    label: isOver ? "Last game" : "Continue",
    detail: `${title}, ${isOver ? session.game.status : progressText(session)}`,
    run: (app) =>
      parked
        ? returnToGame(app, parked)
        : withEffects(app, { kind: "list-saves" }),
  }];
}

function isFirstRun({ save }: HomeScene, { host, parked }: AppState): boolean {
  return !save && !parked && host.records.statistics.levels.length === 0 &&
    !coursePlace(host.progress).isFinished;
}

/** The first rows start a game, and the next say what is waiting. */
function firstItems(scene: HomeScene, app: AppState): MenuItem[] {
  const { host, settings: { level, mode } } = app;
  const newGame: MenuItem = {
    key: "n",
    label: "New game",
    detail: levelText(level),
    run: (app) => openScene(app, { kind: "new-game", level, mode }),
  };
  if (isFirstRun(scene, app)) {
    const daily = { ...dailyItem(host), isWaiting: false };
    return [practiseItem(host), newGame, daily];
  }
  return [
    ...continueItems(scene, app),
    newGame,
    { ...dailyItem(host), startsGroup: true },
    mistakesItem(host),
    practiseItem(host),
  ];
}

function itemsOf(scene: HomeScene, app: AppState): MenuItem[] {
  return [
    ...firstItems(scene, app),
    {
      key: "t",
      label: "Drill",
      detail: "Lessons, patterns, and a race against the clock",
      startsGroup: true,
      run: (app) => openScene(app, { kind: "drills" }),
    },
    {
      key: "i",
      label: "Insights",
      detail: "Where you lose games and time",
      run: (app) => openScene(app, { kind: "insights" }),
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
  onOpen: (_, { host: { insights: { levels: [level] } } }) =>
    level ? [{ kind: "load-insights", level }] : [],
  // Continue reads the save again, since another window may have played on.
  onReply(scene, app, reply) {
    if (reply.kind !== "saves") return scene;
    const save = reply.saves.find(({ slot }) =>
      slot.name === scene.save?.slot.name
    );
    return save ? resumeGame(app, save) : say(
      show(app, { ...scene, save: reply.saves[0] }),
      "That saved game is gone. It may have ended in another window.",
    );
  },
  nextTick(_, { host: { insights } }) {
    const [level] = insights.levels;
    return level && insights.needsReview(level) ? REST_MS : undefined;
  },
  tick(_, app) {
    const [level] = app.host.insights.levels;
    return level ? withEffects(app, { kind: "review-games", level }) : app;
  },
  intercept: menuShortcut(itemsOf),
  view(scene, app, canvas) {
    const { frame } = canvas, items = itemsOf(scene, app);
    const pitch = frame.rows >= 2 * items.length + 22 ? 2 : 1;
    const rows = menuRows(items, pitch);
    const above = logoRows(frame, frame.rows - 4 - rows);
    const page = drawPage(canvas, "Minesweeper", {
      rows: above + rows,
      cols: WIDTH,
    });
    const [top, rest] = splitRows(page, above);
    drawLogo(frame, top);
    drawMenu(frame, rest, items, scene.focus, pitch);
  },
};
