import { LEVELS } from "../../../board/mod.ts";
import {
  type Daily,
  DAILY_LEVELS,
  DAILY_MODE,
  dayAfter,
  isTryAt,
  type Save,
} from "../../../session/mod.ts";
import { plural } from "../../../text/mod.ts";
import { capitalised } from "../../wording.ts";
import { menuActions, type MenuItem, menuShortcut } from "../controls/menu.ts";
import {
  isPlaying,
  resumeGame,
  returnToGame,
  switchGame,
} from "../current_game.ts";
import type { Area, Frame } from "../frame.ts";
import type { AppState, SceneType } from "../scene.ts";
import { withEffects } from "../state.ts";
import { drawMenu } from "../widgets/menu.ts";
import { drawPage, splitRows } from "../widgets/page.ts";
import { drawTile } from "../widgets/tile.ts";
import { outcomeOf, progressText } from "./titles.ts";

declare module "../scene.ts" {
  interface Routes {
    daily: unknown;
  }
}

interface DailyScene {
  readonly kind: "daily";
  readonly focus: number;
  readonly saves: readonly Save[];
}

const DAY_TILE = { rows: 2, cols: 4 };
const MOST_DAYS = 14;

function itemsOf(scene: DailyScene, app: AppState): MenuItem[] {
  const day = app.host.today();
  return DAILY_LEVELS.map((name, index) => ({
    key: `${index + 1}`,
    label: capitalised(name),
    ...offerOf({ day, level: LEVELS[name], mode: DAILY_MODE }, scene, app),
  }));
}

/** A try that has begun is continued, so that it still counts as the first. */
function offerOf(
  daily: Daily,
  { saves }: DailyScene,
  { parked, host }: AppState,
): Pick<MenuItem, "detail" | "run"> {
  if (parked && isPlaying(parked) && isTryAt(daily, parked.session)) {
    return {
      detail: `Continue: ${progressText(parked.session)}`,
      run: (app) => returnToGame(app, parked),
    };
  }
  const save = saves.find(({ session }) => isTryAt(daily, session));
  if (save) {
    return {
      detail: `Continue: ${progressText(save.session)}`,
      run: (app) => resumeGame(app, save),
    };
  }
  const first = host.records.daily.firstTry(daily);
  return {
    detail: first
      ? `${outcomeOf(first)}; ${
        first.assisted ? "with help" : "now only practice"
      }`
      : "Not tried yet",
    run: (app) => withEffects(app, { kind: "load-daily", daily }),
  };
}

export const DAILY: SceneType<DailyScene> = {
  create: () => ({ kind: "daily", focus: 0, saves: [] }),
  onOpen: () => [{ kind: "list-saves" }],
  onReply(scene, app, reply) {
    if (reply.kind === "saves") return { ...scene, saves: reply.saves };
    return reply.kind === "loaded" ? switchGame(app, reply.session) : scene;
  },
  actions: menuActions(itemsOf),
  intercept: menuShortcut(itemsOf),
  view(scene, app, canvas) {
    const { frame } = canvas, { theme } = frame.look;
    const today = app.host.today(), tries = app.host.records.daily;
    const page = drawPage(canvas, `Daily, ${today}`, { rows: 13, cols: 58 });
    const [list, below] = splitRows(page, DAILY_LEVELS.length);
    drawMenu(frame, list, itemsOf(scene, app), scene.focus);
    const streak = `Streak: ${
      plural(tries.streak(today), "day")
    }, best ${tries.bestStreak}`;
    if (below.rows >= 2) frame.centre(below.row + 1, streak, { isBold: true });
    if (below.rows >= 6) drawDays(frame, splitRows(below, 3)[1], app);
    if (below.rows < 10 || frame.cols < 60) return;
    frame.centre(
      below.row + 8,
      "The same boards for everyone, and none needs a guess.",
      { fore: theme.dim },
    );
    frame.centre(
      below.row + 9,
      "To keep your streak, win one on the first try, without help.",
      { fore: theme.dim },
    );
  },
};

/** Draws the last days as tiles, with a flag on each day that was won. */
function drawDays(frame: Frame, { row }: Area, { host }: AppState): void {
  const { theme, hasBlocks } = frame.look;
  const count = Math.min(MOST_DAYS, Math.floor(frame.cols / DAY_TILE.cols));
  for (let index = 0; index < count; index++) {
    const day = dayAfter(host.today(), index + 1 - count);
    const col = frame.leftOf(count * DAY_TILE.cols) + index * DAY_TILE.cols;
    const face = host.records.daily.isWon(day)
      ? { symbol: hasBlocks ? "►" : "F", fore: theme.back, back: theme.good }
      : { symbol: "·", fore: theme.shaded, back: theme.tile };
    drawTile(frame, { row, col }, DAY_TILE, { ...face, isRaised: true }, false);
    frame.put(row + 2, col + 1, day.slice(8), {
      fore: index === count - 1 ? theme.accent : theme.dim,
    });
  }
}
