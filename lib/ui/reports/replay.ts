import { cellName, measure } from "../../board/mod.ts";
import {
  clicksOf,
  efficiencyOf,
  efficiencyText,
  speedOf,
} from "../../coach/mod.ts";
import {
  durationOf,
  gameAfter,
  type GameRecord,
  type Move,
  newGame,
  playInPlace,
  type TimedMove,
} from "../../game/mod.ts";
import { plural } from "../../text/mod.ts";
import { boxedBoard } from "../boxed_board.ts";
import { displayed, PROMPT_SYMBOLS, symbolOf } from "../symbols.ts";
import { seconds } from "../wording.ts";

export function moveText({ field }: GameRecord, { kind, cell }: Move): string {
  return `${kind} ${cellName(field, cell)}`;
}

/**
 * Says when a move was made. It is empty for a bot's game, which has no clock.
 */
export function whenText(record: GameRecord, { at }: TimedMove): string {
  return durationOf(record) > 0 ? ` at ${seconds(at)}` : "";
}

/** Says in one line how a game ended. */
export function outcomeText(record: GameRecord): string {
  const { status } = gameAfter(record);
  const duration = durationOf(record);
  if (status === "won" && duration > 0) {
    return `Won in ${performanceText(record)}.`;
  }
  const outcome = { won: "Won", lost: "Lost", playing: "Unfinished" }[status];
  const after = duration > 0 ? ` after ${seconds(duration)}` : "";
  return `${outcome}${after}, 3BV ${measure(record.field).threeBV}.`;
}

/**
 * The last line of a replay of the fewest clicks. It gives no time, because
 * nobody played those moves.
 */
export function fewestOutcomeText({ field, moves }: GameRecord): string {
  return `With the mines known, ${plural(moves.length, "click")} ${
    moves.length === 1 ? "clears" : "clear"
  } this board of 3BV ${measure(field).threeBV}.`;
}

/**
 * Prints every move with the board after it, for use without the full screen.
 */
export function* replayReport(
  record: GameRecord,
  colour: boolean,
  isFewest = false,
): Generator<string> {
  const game = newGame(record.field, record.rules);
  for (const [index, move] of record.moves.entries()) {
    playInPlace(game, move);
    const when = isFewest ? "" : whenText(record, move);
    yield `\n${index + 1}. ${moveText(record, move)}${when}\n`;
    yield boxedBoard(
      game.field,
      (cell) => symbolOf(displayed(game, cell), PROMPT_SYMBOLS, colour),
    );
  }
  yield `${(isFewest ? fewestOutcomeText : outcomeText)(record)}\n`;
}

/** The figures of a won game: `12.34 s, 3BV 25, 2.03 3BV/s, efficiency 83%`. */
export function performanceText(record: GameRecord): string {
  const { threeBV } = measure(record.field);
  const speed = speedOf(threeBV, durationOf(record));
  const efficiency = efficiencyText(efficiencyOf(threeBV, clicksOf(record)));
  return `${seconds(durationOf(record))}, 3BV ${threeBV}, ` +
    `${speed?.toFixed(2) ?? "-"} 3BV/s, efficiency ${efficiency}`;
}
