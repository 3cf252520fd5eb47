import { type Cell, cellName } from "../../board/grid.ts";
import { measure } from "../../board/metrics.ts";
import { plural } from "../../formats/text.ts";
import { type Game, type Move, newGame, playInPlace } from "../../game/game.ts";
import { durationOf, gameAfter, type GameRecord } from "../../game/record.ts";
import { review } from "../../session/review.ts";
import { boxedBoard } from "../boxed_board.ts";
import { judgementText, lossText } from "../coaching.ts";
import { displayed, PROMPT_SYMBOLS, symbolOf } from "../symbols.ts";
import { performanceText, reasonText, seconds } from "../wording.ts";

export function moveText({ field }: GameRecord, { kind, cell }: Move): string {
  return `${kind} ${cellName(field, cell)}`;
}

/** How a game ended, in a line. */
export function outcomeText(record: GameRecord): string {
  const { status } = gameAfter(record);
  if (status === "won") return `Won in ${performanceText(record)}.`;
  return `${status === "lost" ? "Lost" : "Unfinished"} after ` +
    `${seconds(durationOf(record))}, 3BV ${measure(record.field).threeBV}.`;
}

/** Every move of a game with the board after it, for where there is no screen. */
export function* replayReport(
  record: GameRecord,
  colour: boolean,
): Generator<string> {
  const game = newGame(record.field, record.rules);
  for (const [index, move] of record.moves.entries()) {
    playInPlace(game, move);
    yield `\n${index + 1}. ${moveText(record, move)} at ${seconds(move.at)}\n`;
    yield drawGame(game, colour);
  }
  yield `${outcomeText(record)}\n`;
}

/** The coach's word on every move that opened a cell, then a summary. */
export function* reviewReport(
  record: GameRecord,
  colour: boolean,
): Generator<string> {
  const name = (cell: Cell): string => cellName(record.field, cell);
  const counts = { first: 0, certain: 0, needed: 0, needless: 0 };
  yield "\n";
  for (const reviewed of review(record)) {
    const { index, move, view, judgement } = reviewed;
    counts[judgement.kind]++;
    yield `${index + 1}. ${moveText(record, move)}: ${
      judgementText(reviewed, name)
    }\n`;
    if (judgement.kind !== "needless") continue;
    const { safe } = judgement;
    const marks = new Map([[reviewed.cell, "?"], [safe.cell, "o"]]);
    yield `   ${reasonText(view, safe, name)}\n`;
    yield `${drawGame(gameAfter(record, index), colour, marks)}` +
      "   ? the guess, o the safe cell\n";
  }
  yield `\n${plural(counts.certain, "certain move")}, ` +
    `${plural(counts.needed, "needed guess", "needed guesses")}, ` +
    `${plural(counts.needless, "needless guess", "needless guesses")}.\n`;
  const isLost = gameAfter(record).status === "lost";
  yield `${outcomeText(record)}\n${
    isLost ? `${lossText(record, name)}\n` : ""
  }`;
}

function drawGame(
  game: Game,
  colour: boolean,
  marks?: Map<Cell, string>,
): string {
  return boxedBoard(
    game.field,
    (cell) =>
      marks?.get(cell) ??
        symbolOf(displayed(game, cell), PROMPT_SYMBOLS, colour),
  );
}
