import { efficiencyText } from "../../../coach/mod.ts";
import type { LevelStatistics } from "../../../session/mod.ts";
import { statisticsRows } from "../../reports/mod.ts";
import { capitalised, percent } from "../../wording.ts";
import { menuActions, type MenuItem } from "../controls/menu.ts";
import { loadBestGame, openLoadedReplay } from "../controls/stored_games.ts";
import type { Area, Frame } from "../frame.ts";
import type { AppState, SceneType } from "../scene.ts";
import { openScene, say } from "../state.ts";
import { drawChart, MIN_CHART_ROWS } from "../widgets/chart.ts";
import { drawMenu } from "../widgets/menu.ts";
import { drawPage, splitRows } from "../widgets/page.ts";

declare module "../scene.ts" {
  interface Routes {
    records: unknown;
  }
}

interface RecordsScene {
  readonly kind: "records";
  readonly focus: number;
}

const WIDTH = 78, NAME_WIDTH = 22, FIGURES_WIDTH = 37, LISTED_LEVELS = 6;

/** The most useful columns come first, because a narrow window drops the last ones. */
const COLUMNS: readonly [
  string,
  number,
  (level: LevelStatistics) => unknown,
][] = [
  [
    "Best",
    9,
    ({ bestTimes: [best] }) => best && `${best.seconds.toFixed(2)} s`,
  ],
  ["Games", 7, ({ games }) => games],
  ["Won", 6, ({ rate }) => rate === null ? null : percent(rate, 0)],
  ["Streak", 8, ({ streak }) => streak],
  ["3BV/s", 8, ({ meanSpeed }) => meanSpeed?.toFixed(2)],
  [
    "Efficiency",
    12,
    ({ meanEfficiency: mean }) => mean && efficiencyText(mean),
  ],
];

const levelsOf = ({ host }: AppState): LevelStatistics[] =>
  host.records.statistics.levels;

/** Gives one row of the table, with as many columns as fit in the window. */
function tableRow(
  { window }: AppState,
  name: string,
  level?: LevelStatistics,
): string {
  return COLUMNS.reduce((row, [heading, width, valueOf], index) => {
    const end = COLUMNS.slice(0, index + 1).reduce(
      (sum, [, width]) => sum + width,
      NAME_WIDTH,
    );
    const value = level ? `${valueOf(level) ?? "-"}` : heading;
    return end > window.cols - 6 ? row : row + value.padStart(width);
  }, name.padEnd(NAME_WIDTH).slice(0, NAME_WIDTH));
}

function itemsOf(_: RecordsScene, app: AppState): MenuItem[] {
  return levelsOf(app).map((level) => ({
    label: tableRow(app, capitalised(level.level), level),
    run: (app) =>
      level.bestTimes.length > 0
        ? openScene(app, { kind: "best-times", level })
        : say(app, "This level has no best time yet."),
  }));
}

const MENU = menuActions(itemsOf);

export const RECORDS: SceneType<RecordsScene> = {
  create: () => ({ kind: "records", focus: 0 }),
  onReply: openLoadedReplay,
  actions: {
    ...MENU,
    choose: {
      ...MENU.choose,
      label: "best times",
      help: "List the best times, and watch their replays",
      when: (_, app) => levelsOf(app).length > 0,
      // The first click on a level only shows its figures.
      run: (scene, app, focus = scene.focus) =>
        focus === scene.focus
          ? MENU.choose.run(scene, app)
          : { ...scene, focus },
    },
    replay: {
      run: ({ focus }, app, row = 0) =>
        loadBestGame(app, detailRows(levelsOf(app)[focus])[row][2]!),
    },
    drills: {
      keys: "t",
      label: "drills",
      help: "Show how well and how fast you solve each pattern",
      run: (_, app) => openScene(app, { kind: "drills" }),
    },
  },
  view(scene, app, canvas) {
    const { frame } = canvas, items = itemsOf(scene, app);
    if (items.length === 0) {
      const { row } = drawPage(canvas, "Records", { rows: 1, cols: WIDTH });
      return frame.centre(row, "No finished game yet.");
    }
    const listed = Math.min(items.length, LISTED_LEVELS, frame.rows >> 2);
    const page = drawPage(canvas, "Records", {
      rows: listed + 15,
      cols: WIDTH,
    });
    frame.put(page.row, page.col + 2, tableRow(app, "Level"), {
      fore: frame.look.theme.dim,
    });
    const [table, below] = splitRows(splitRows(page, 1)[1], listed);
    drawMenu(frame, table, items, scene.focus);
    drawDetails(frame, splitRows(below, 1)[1], levelsOf(app)[scene.focus]);
  },
};

/** Only the best time without flags fits here. The list of best times has the rest. */
const detailRows = (level: LevelStatistics) => statisticsRows(level, 1);

function drawDetails(frame: Frame, area: Area, level: LevelStatistics): void {
  const dim = { fore: frame.look.theme.dim };
  detailRows(level).slice(0, area.rows).forEach(
    ([label, text, time], index) => {
      frame.put(area.row + index, area.col + 2, label, dim);
      const place = { row: area.row + index, col: area.col + 14 };
      frame.put(place.row, place.col, text);
      if (!time) return;
      frame.zone({ ...place, rows: 1, cols: text.length }, {
        action: "replay",
        value: index,
      });
    },
  );
  const col = area.col + FIGURES_WIDTH + 2,
    cols = area.cols - FIGURES_WIDTH - 2;
  if (level.trend.length < 2 || area.rows <= MIN_CHART_ROWS || cols < 24) {
    return;
  }
  frame.put(area.row, col, `Times of the last ${level.trend.length} wins`, dim);
  drawChart(
    frame,
    { row: area.row + 1, col, rows: area.rows - 1, cols },
    level.trend,
  );
}
