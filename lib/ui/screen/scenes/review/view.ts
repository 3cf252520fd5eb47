import { momentTitle } from "../../../coach/mod.ts";
import { percent, seconds } from "../../../wording.ts";
import type { Canvas } from "../../scene.ts";
import { drawBoard } from "../../widgets/board.ts";
import { drawPageFoot, layOutPage } from "../../widgets/board_page.ts";
import { marksOf, remarkText, subjectOf } from "../../widgets/coaching.ts";
import { drawPage } from "../../widgets/page.ts";
import { drawTitleBar } from "../../widgets/title_bar.ts";
import type { ReviewScene } from "./state.ts";
import { drawSummary } from "./summary.ts";

export function viewReview(scene: ReviewScene, canvas: Canvas): void {
  const { study, shown, record, page } = scene, { frame, app } = canvas;
  if (!study) {
    const { row } = drawPage(canvas, "Review", { rows: 1, cols: frame.cols });
    return frame.centre(row, `Studying the game: ${percent(scene.share, 0)}`);
  }
  if (!shown) return drawSummary(scene, canvas);
  const { moment, game, remarks } = shown, move = record.moves[moment.index];
  const layout = layOutPage(app.window, {
    board: record.field,
    focus: subjectOf(remarks[0]) ?? move.cell,
    remarks: [{ text: app.notice || remarkText(remarks) }],
  });
  drawTitleBar(
    frame,
    `${page + 1} of ${study.moments.length}: ${momentTitle(moment)}`,
    `Move ${moment.index + 1} at ${seconds(move.at)}`,
    `Mines left ${record.field.mines - game.flags}`,
  );
  drawBoard(frame, layout, { game, marks: marksOf(remarks[0].marks) });
  drawPageFoot(canvas, layout);
}
