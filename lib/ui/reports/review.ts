import {
  type FewestClicks,
  type GameReview,
  proofOf,
  type ReviewedMove,
  upToTarget,
} from "../../coach/mod.ts";
import { newGame, playInPlace } from "../../game/mod.ts";
import {
  expertFigureRows,
  illustrated,
  mainFigureRows,
  momentRemarks,
  momentTitle,
  skillAndLuck,
  type SummaryRow,
  summaryTable,
  verdictText,
} from "../coach/mod.ts";
import { moveText, outcomeText, whenText } from "./replay.ts";

const WIDTH = 79;

export interface ReviewStyle {
  readonly colour: boolean;
  /** Whether every move is listed, after the moments and the summary. */
  readonly listsAll: boolean;
  /** Whether the experts' figures follow the summary. */
  readonly hasAllFigures?: boolean;
}

/**
 * Reports the few moments that mattered, each with its board, and then a
 * summary.
 */
export function* reviewReport(
  gameReview: GameReview,
  fewest: FewestClicks,
  { colour, listsAll, hasAllFigures }: ReviewStyle,
): Generator<string> {
  const { record, moments, totals, figures } = gameReview;
  yield `${outcomeText(record)}\n`;
  if (moments.length === 0) yield "\nNo move needs a second look.\n";
  for (const moment of moments) {
    const move = record.moves[moment.index];
    yield `\n${momentTitle(moment)}${
      moment.kind === "pause" ? " before" : ":"
    } ` +
      `move ${moment.index + 1}, ${moveText(record, move)}${
        whenText(record, move)
      }\n`;
    const remarks = upToTarget(momentRemarks(moment));
    yield illustrated(moment.view, remarks, { colour, width: WIDTH });
  }
  yield tableText([
    ...skillAndLuck(totals, gameReview.areGuessesForgiven),
    ...mainFigureRows(figures, fewest),
  ]);
  if (hasAllFigures) yield tableText(expertFigureRows(gameReview));
  if (listsAll) {
    yield "\n";
    yield* everyMove(gameReview);
  }
  const offers = (listsAll ? "" : "Add --all to list every move.\n") +
    (hasAllFigures
      ? ""
      : "Add --figures to see the statistics that experts use.\n");
  if (offers) yield `\n${offers}`;
}

function tableText(rows: readonly SummaryRow[]): string {
  const lines = summaryTable(rows, WIDTH).flat()
    .map(({ label, value, text }) => `${label}${value}${text}\n`);
  return `\n${lines.join("")}`;
}

function* everyMove({ record, moves }: GameReview): Generator<string> {
  const game = newGame(record.field, record.rules);
  // The view shares the game's cells, so that the board is not copied for each
  // move.
  const view = { ...record.field, cells: game.cells };
  let played = 0;
  for (const reviewed of moves) {
    const { index, move, cell, verdict } = reviewed;
    while (played < index) playInPlace(game, record.moves[played++]);
    const isProved = verdict === "certain" || verdict === "blunder";
    const proof = isProved ? proofOf(view, cell) : undefined;
    yield `${index + 1}. ${moveText(record, move)}: ${
      verdictText(reviewed, proof)
    }${costNote(reviewed)}\n`;
  }
}

function costNote({ verdict, value }: ReviewedMove): string {
  if (!value || verdict === "blunder") return "";
  const about = value.played.exact || value.played.unavoidable ? "" : "about ";
  return `; cost ${about}${(100 * value.cost).toFixed(1)} points`;
}
