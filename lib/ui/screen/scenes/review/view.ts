import type { Study } from "../../../../coach/study.ts";
import { figureRows, skillAndLuck } from "../../../coach/summary.ts";
import { momentTitle } from "../../../coach/verdicts.ts";
import { outcomeText } from "../../../reports/replay.ts";
import { percent, seconds } from "../../../wording.ts";
import { wrap } from "../../../wrap.ts";
import type { Canvas } from "../../scene.ts";
import { drawBoard } from "../../widgets/board.ts";
import { drawPageFoot, layOutPage } from "../../widgets/board_page.ts";
import { marksOf, remarkText, subjectOf } from "../../widgets/coaching.ts";
import { drawPage } from "../../widgets/page.ts";
import { drawTitleBar } from "../../widgets/title_bar.ts";
import type { ReviewScene } from "./state.ts";

const WIDTH = 76, LABEL_WIDTH = 8;

export function viewReview(scene: ReviewScene, canvas: Canvas): void {
  const { study, shown, record, page } = scene, { frame, app } = canvas;
  if (!study) {
    const { row } = drawPage(canvas, "Review", { rows: 1, cols: WIDTH });
    return frame.centre(row, `Studying the game: ${percent(scene.share, 0)}`);
  }
  if (!shown) return drawSummary(scene, study, canvas);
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

function drawSummary(
  { record, fewest }: ReviewScene,
  study: Study,
  canvas: Canvas,
): void {
  const { frame } = canvas, { theme } = frame.look;
  const width = Math.min(WIDTH, frame.cols - 2),
    gap = frame.rows >= 20 ? [["", ""]] : [];
  const rowsOf = (rows: readonly (readonly string[])[]): string[][] =>
    rows.flatMap(([label, text]) =>
      wrap(text, width - LABEL_WIDTH).map((
        line,
        index,
      ) => [index === 0 ? label : "", line])
    );
  const calm = study.moments.length === 0
    ? " No move needs a second look."
    : "";
  const lines = [
    ...rowsOf([["Result", outcomeText(record) + calm]]),
    ...gap,
    ...rowsOf(skillAndLuck(study.tally, study.areGuessesForgiven)),
    ...gap,
    ...rowsOf(figureRows(study.figures, fewest)),
  ];
  const area = drawPage(canvas, "Review: skill and luck", {
    rows: lines.length,
    cols: width,
  });
  lines.slice(0, area.rows).forEach(([label, text], index) => {
    frame.put(area.row + index, area.col, label, {
      fore: theme.accent,
      isBold: true,
    });
    frame.put(area.row + index, area.col + LABEL_WIDTH, text);
  });
}
