import { TIMED_DRILL_MS } from "../../../../coach/mod.ts";
import {
  bestScoreText,
  GOAL_TEXTS,
  PATTERN_TITLES,
  TIMED_MISS,
  TIMED_RULES,
  TIMED_SKIP,
  TIMED_TITLE,
  timedScoreText,
  timeLeftText,
} from "../../../coach/mod.ts";
import type { Theme } from "../../../palette/theme.ts";
import type { AppState } from "../../scene.ts";
import { currentLook } from "../../state.ts";
import { drawBoard } from "../../widgets/board.ts";
import {
  drawPageFoot,
  layOutPage,
  type PageLayout,
  type Paragraph,
} from "../../widgets/board_page.ts";
import { type Canvas, drawPage, drawTitleBar } from "../../widgets/page.ts";
import { linesOf } from "../../widgets/paragraphs.ts";
import { isUnderWay, type TimedScene } from "./state.ts";

const TEXT_WIDTH = 56, BAR_WIDTH = 36;
/** A lower window needs the room for the board. */
const REMARK_ROWS = 12;
/** The clock changes colour when only this much time is left. */
const HURRY_MS = 20_000;

export function viewTimed(
  scene: TimedScene,
  app: AppState,
  canvas: Canvas,
): void {
  const { frame } = canvas, { game, cursor, best } = scene;
  if (!isUnderWay(scene)) return drawText(scene, canvas);
  const layout = layoutOf(scene, app);
  // The mine total can be the answer, so a narrow window drops the title first.
  drawTitleBar(
    frame,
    frame.cols < 40 ? "" : TIMED_TITLE,
    `Mines left ${game.field.mines - game.flags}`,
    ...best === null ? [] : [`Best score ${best}`],
  );
  drawBoard(frame, layout, { game, cursor }, app.pointer);
  drawPageFoot(canvas, layout);
}

export function layoutOf(scene: TimedScene, app: AppState): PageLayout {
  const { theme } = currentLook(app), { run, last } = scene;
  const status = {
    text: `Time ${timeLeftText(run)}, score ${run.score}`,
    fore: run.millisecondsLeft <= HURRY_MS ? theme.bad : theme.accent,
    isBold: true,
  };
  const hasRoomForBar = app.window.rows >= 20 &&
    app.window.cols > BAR_WIDTH + 2;
  const left = Math.ceil(BAR_WIDTH * run.millisecondsLeft / TIMED_DRILL_MS);
  const bar = "■".repeat(left).padEnd(BAR_WIDTH, "·");
  const remarks = {
    right: { text: "Right!", fore: theme.good },
    wrong: { text: TIMED_MISS, fore: theme.bad },
    skipped: { text: TIMED_SKIP, fore: theme.bad },
    first: { text: `${GOAL_TEXTS.open}.` },
  };
  return layOutPage(app.window, {
    board: scene.game.field,
    scroll: scene.scroll,
    focus: scene.cursor,
    remarks: [
      ...hasRoomForBar ? [{ ...status, text: bar }] : [],
      status,
      ...app.window.rows < REMARK_ROWS
        ? []
        : [app.notice ? { text: app.notice } : remarks[last ?? "first"]],
    ],
  });
}

/** Draws the rules before a run, and the result after it. */
function drawText(scene: TimedScene, canvas: Canvas): void {
  const { frame } = canvas, { theme } = frame.look;
  const lines = linesOf(
    scene.phase === "ready" ? rulesOf(scene, theme) : resultOf(scene, theme),
    Math.min(TEXT_WIDTH, frame.cols - 2),
  );
  const { row, rows } = drawPage(canvas, TIMED_TITLE, {
    rows: lines.length,
    cols: TEXT_WIDTH,
  });
  lines.slice(0, rows).forEach((line, index) =>
    frame.centre(row + index, line.text, line)
  );
}

function rulesOf({ best }: TimedScene, theme: Theme): Paragraph[] {
  const before = best === null ? "" : ` Your best score is ${best}.`;
  // This comes first, because a small window drops the last lines and the button.
  const start = { text: `Press Space to start.${before}`, fore: theme.accent };
  return [start, { text: "" }, { text: TIMED_RULES }];
}

function resultOf(
  { run, best, isSeeded }: TimedScene,
  theme: Theme,
): Paragraph[] {
  const isBest = !isSeeded && run.score > (best ?? 0);
  const missed = Map.groupBy(run.missed, ({ pattern }) => pattern!);
  const list = Array.from(
    missed,
    ([pattern, { length }]) => `${PATTERN_TITLES[pattern]} (${length})`,
  ).join(", ");
  return [
    { text: timedScoreText(run), isBold: true },
    { text: "" },
    {
      text: bestScoreText(run.score, best, isSeeded),
      fore: isBest ? theme.good : theme.accent,
    },
    ...list ? [{ text: "" }, { text: `Missed: ${list}`, fore: theme.dim }] : [],
  ];
}
