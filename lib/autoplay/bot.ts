// A bot is another program that plays. It gets a position as one line of JSON,
// and answers with one line in the format of `analyze --json`.

import {
  type Cell,
  coordinatesOf,
  findCell,
  InputError,
  type View,
} from "../board/mod.ts";
import {
  type JsonObject,
  makePosition,
  parseJsonObject,
} from "../formats/mod.ts";
import { printable, quote } from "../text/mod.ts";
import { badAnswer } from "./referee.ts";
import type { RefereedView } from "./setup.ts";

/**
 * We never read a bot's probabilities, and parsing them would take longer than
 * all the rest, so they are cut out first.
 */
const PROBABILITIES = /"probability"\s*:\s*\[[^"{}]*\]/;

export function questionFor(view: RefereedView): string {
  const { game, first } = view;
  return `${JSON.stringify({ ...makePosition(view), game, first })}\n`;
}

/**
 * Returns the cells that a bot's answer asks to open: those in `safe`, or
 * `best` if there are none. `previous` is its answer before this one, which
 * helps to explain an error.
 */
export function cellsInAnswer(
  view: View,
  line: string,
  previous?: string,
): Cell[] {
  const { safe, best, error } = objectIn(line);
  if (error !== undefined && error !== null) {
    throw badAnswer(
      `it answered with an error: ${printable(String(error)).slice(0, 200)}`,
    );
  }
  const sure = safe ?? [];
  if (!Array.isArray(sure)) {
    throw badAnswer('its "safe" is not a list of cells');
  }
  if (sure.length === 0 && (best === undefined || best === null)) {
    throw badAnswer('its answer has no cell in "safe", and no "best"');
  }
  const cells = (sure.length > 0 ? sure : [best]).map((pair) => {
    const isPair = Array.isArray(pair) && pair.length === 2;
    const cell = isPair ? findCell(view, pair[0], pair[1]) : undefined;
    if (cell !== undefined) return cell;
    const shown = printable(JSON.stringify(pair)).slice(0, 40);
    throw badAnswer(
      `it chose ${shown}, which is not [row, column] on the board`,
    );
  });
  if (cells.some((cell) => view.cells[cell] < 0)) return cells;
  throw badAnswer(
    line === previous
      ? "it repeated its last answer, whose cells are open already " +
        "(print only one line for each position)"
      : `it chose only cells that are open already, such as [${
        coordinatesOf(view, cells[0])
      }]`,
  );
}

function objectIn(line: string): JsonObject {
  try {
    return parseJsonObject(line.replace(PROBABILITIES, '"probability":null'));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw badAnswer(
      `its answer ${
        quote(line)
      } is not a JSON object (print each answer on one line, and all other text to standard error)`,
    );
  }
}
