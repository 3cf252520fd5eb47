import { durationOf } from "../../../../game/mod.ts";
import { moveText } from "../../../reports/mod.ts";
import { seconds } from "../../../wording.ts";
import type { Frame } from "../../frame.ts";
import { SLIDE } from "../../pointer.ts";
import type { AppState } from "../../scene.ts";
import { currentLook } from "../../state.ts";
import { drawBoard } from "../../widgets/board.ts";
import {
  drawPageFoot,
  layOutPage,
  type PageLayout,
} from "../../widgets/board_page.ts";
import { oddsText } from "../../widgets/odds.ts";
import type { Canvas } from "../../widgets/page.ts";
import { focusOf, type ReplayScene } from "./state.ts";

export function viewReplay(
  scene: ReplayScene,
  app: AppState,
  canvas: Canvas,
): void {
  const { game, played, picked, comment } = scene;
  const layout = layoutOf(scene, app);
  const cursor = played > 0 || picked !== undefined
    ? focusOf(scene)
    : undefined;
  drawTimeline(canvas.frame, scene);
  drawBoard(canvas.frame, layout, {
    game,
    cursor,
    marks: comment?.marks,
    odds: comment?.odds,
  });
  drawPageFoot(canvas, layout);
}

export function layoutOf(scene: ReplayScene, app: AppState): PageLayout {
  const { accent } = currentLook(app).theme;
  return layOutPage(app.window, {
    board: scene.record.field,
    scroll: scene.scroll,
    focus: focusOf(scene),
    remarks: [
      app.notice
        ? { text: app.notice, fore: accent }
        : { text: remarkOn(scene, app) },
    ],
  });
}

function remarkOn(scene: ReplayScene, app: AppState): string {
  const { record, played, comment, seeking } = scene;
  if (seeking !== undefined) {
    return `Looking for a guess: move ${seeking + 1}. Press any key to stop.`;
  }
  if (comment?.odds) {
    return oddsText(
      comment.odds,
      focusOf(scene),
      record.field,
      app.window,
      currentLook(app).hasColour,
    );
  }
  return comment?.text ??
    (played > 0 ? moveText(record, record.moves[played - 1]) : "");
}

/** The header row: the move, a slider over all moves, the time and the speed. */
function drawTimeline(
  frame: Frame,
  { record, played, speed }: ReplayScene,
): void {
  const { theme } = frame.look, total = record.moves.length;
  const control = (col: number, symbol: string, action: string): number => {
    frame.zone({ row: 0, col, rows: 1, cols: 3 }, { action });
    return frame.put(0, col, ` ${symbol} `, {
      fore: theme.accent,
      isBold: true,
    });
  };
  frame.fill({ row: 0, col: 0, rows: 1, cols: frame.cols }, theme.panel);
  frame.put(0, 1, `Move ${played} of ${total}`, { isBold: true });
  const start = `Move ${total} of ${total}`.length + 1;
  let end = frame.cols;
  if (frame.cols >= 60) {
    const time = seconds(record.moves[played - 1]?.at ?? 0)
      .padStart(seconds(durationOf(record)).length);
    const tail = `${speed}x`.padStart(4).padEnd(5);
    end -= time.length + tail.length + 8;
    const slower = frame.put(0, end + 1, `${time} `);
    control(frame.put(0, control(slower, "-", "slower"), tail), "+", "faster");
  }
  const col = control(start, "◄", "previous"), cols = end - 3 - col;
  control(col + cols, "►", "next");
  if (cols < 2) return;
  const done = Math.round(played / Math.max(total, 1) * (cols - 1));
  frame.put(0, col, "─".repeat(cols), { fore: theme.dim });
  frame.put(0, col, `${"═".repeat(done)}█`, { fore: theme.accent });
  frame.zone({ row: 0, col, rows: 1, cols }, (place) => ({
    action: SLIDE,
    value: Math.round((place.col - col) / (cols - 1) * total),
  }));
}
