import { MIN_INSIGHT_GAMES } from "../../../coach/mod.ts";
import { cycle, type LevelInsights } from "../../../session/mod.ts";
import { plural } from "../../../text/mod.ts";
import {
  COLUMNS_NOTE,
  COUNTED_GAMES_NOTE,
  type InsightLine,
  insightLines,
  paragraphLines,
  TREND_TEXTS,
} from "../../coach/mod.ts";
import { capitalised } from "../../wording.ts";
import { clamp, type Frame, type Place } from "../frame.ts";
import type { ActionHandler, AppState, SceneType } from "../scene.ts";
import { openScene, show, withEffects } from "../state.ts";
import { drawPage } from "../widgets/page.ts";

declare module "../scene.ts" {
  interface Routes {
    insights: unknown;
  }
}

interface InsightsScene {
  readonly kind: "insights";
  /** A player who has no game that counts has no level. */
  readonly level?: string;
  /** How many lines are out of view above. */
  readonly scrolled: number;
}

const WIDTH = 76, BAR = "■";
const BLANK: InsightLine = { text: "", part: "plain" };

function insightsOf(
  { level }: InsightsScene,
  { host }: AppState,
): LevelInsights | undefined {
  return level === undefined ? undefined : host.insights.of(level);
}

function linesOf(scene: InsightsScene, app: AppState): InsightLine[] {
  const width = Math.min(WIDTH, app.window.cols - 2);
  const insights = insightsOf(scene, app);
  const body = insights ? insightLines(insights, width, BAR) : paragraphLines(
    `Too few games to tell. Finish ${MIN_INSIGHT_GAMES} on one level, and this ` +
      "page will show where you lose games and which patterns slow you down.",
    "headline",
    width,
  );
  const note = insights?.causes.length
    ? `${COLUMNS_NOTE} ${COUNTED_GAMES_NOTE}`
    : COUNTED_GAMES_NOTE;
  return [...body, BLANK, ...paragraphLines(note, "note", width)];
}

function titleOf(scene: InsightsScene, app: AppState): string {
  const insights = insightsOf(scene, app);
  if (!insights) return "Insights";
  const { level, waiting } = insights;
  return `Insights: ${capitalised(level)}` +
    (waiting > 0 ? ` (reviewing, ${plural(waiting, "game")} to go)` : "");
}

function mostScrolled(scene: InsightsScene, app: AppState): number {
  return Math.max(0, linesOf(scene, app).length - (app.window.rows - 2));
}

const scroll =
  (lines: number): ActionHandler<InsightsScene> => (scene, app) => {
    const most = mostScrolled(scene, app);
    const scrolled = clamp(Math.min(scene.scrolled, most) + lines, 0, most);
    return { ...scene, scrolled };
  };

const turn = (step: number): ActionHandler<InsightsScene> => (scene, app) => {
  const level = cycle(app.host.insights.levels, scene.level!, step);
  return withEffects(show(app, { ...scene, level, scrolled: 0 }), {
    kind: "load-insights",
    level,
  });
};

const hasLevels = (_: InsightsScene, { host }: AppState): boolean =>
  host.insights.levels.length > 1;

/** Whether safe cells were missed, but no one pattern is to blame. */
function hasOnlyMixedMistakes(insights?: LevelInsights): boolean {
  return insights !== undefined && !insights.practise &&
    insights.causes.some(({ cause, cost }) =>
      (cause === "blunder" || cause === "needless") && cost > 0
    );
}

/** Says where the latest games were lost, and which patterns take the most time. */
export const INSIGHTS: SceneType<InsightsScene> = {
  create: (_, { host }) => ({
    kind: "insights",
    level: host.insights.levels[0],
    scrolled: 0,
  }),
  onOpen: ({ level }) => level ? [{ kind: "load-insights", level }] : [],
  nextTick: ({ level }, { host }) =>
    level && host.insights.needsReview(level) ? 0 : undefined,
  tick: ({ level }, app) =>
    level ? withEffects(app, { kind: "review-games", level }) : app,
  actions: {
    drills: {
      keys: "t enter",
      label: "practise",
      help: "Practise the pattern that this page suggests",
      when: (scene, app) => Boolean(insightsOf(scene, app)?.practise),
      run: (scene, app) =>
        openScene(app, {
          kind: "drill",
          topic: insightsOf(scene, app)!.practise!.pattern,
        }),
    },
    mistakes: {
      keys: "t enter",
      label: "practise your mistakes",
      help: "Practise the positions where you missed a safe cell",
      when: (scene, app) => hasOnlyMixedMistakes(insightsOf(scene, app)),
      run: (_, app) => openScene(app, { kind: "drill", topic: "mistakes" }),
    },
    level: {
      keys: "v right",
      keysText: "v, Left, Right",
      label: "level",
      help: "Show another level or mode",
      when: hasLevels,
      run: turn(1),
    },
    left: { keys: "left", when: hasLevels, run: turn(-1) },
    up: { keys: "up k", run: scroll(-1) },
    down: {
      keys: "down j",
      keysText: "Up, Down, k, j",
      help: "Scroll",
      run: scroll(1),
    },
  },
  view(scene, app, canvas) {
    const { frame } = canvas, lines = linesOf(scene, app);
    const area = drawPage(canvas, titleOf(scene, app), {
      rows: lines.length,
      cols: WIDTH,
    });
    const first = Math.min(scene.scrolled, lines.length - area.rows);
    lines.slice(first, first + area.rows).forEach((line, index) =>
      drawLine(frame, { row: area.row + index, col: area.col }, line)
    );
    const col = area.col + area.cols;
    const arrow = (row: number, text: string, action: string): void => {
      frame.put(row, col, text, { fore: frame.look.theme.accent });
      frame.zone({ row, col: col - 1, rows: 1, cols: 3 }, { action });
    };
    if (first > 0) arrow(area.row, "▲", "up");
    if (first + area.rows < lines.length) {
      arrow(area.row + area.rows - 1, "▼", "down");
    }
  },
};

function drawLine(
  frame: Frame,
  { row, col }: Place,
  { text, part, trend }: InsightLine,
): void {
  const { theme } = frame.look;
  const styles = {
    plain: {},
    headline: { isBold: true },
    heading: { fore: theme.accent },
    advice: { fore: theme.accent, isBold: true },
    note: { fore: theme.dim },
  };
  const end = frame.put(row, col, text, styles[part]);
  const bar = text.slice(text.indexOf(BAR), text.lastIndexOf(BAR) + 1);
  frame.put(row, col + text.indexOf(BAR), bar, { fore: theme.numbers[0] });
  if (!trend) return;
  const colours = { improving: theme.good, worsening: theme.bad };
  const fore = colours[trend as keyof typeof colours] ?? theme.dim;
  frame.put(row, end - TREND_TEXTS[trend].length, TREND_TEXTS[trend], { fore });
}
