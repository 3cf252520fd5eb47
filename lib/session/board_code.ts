import { InputError } from "../board/errors.ts";
import { type Cell, isCell } from "../board/grid.ts";
import { LEVEL_NAMES, levelName, LEVELS } from "../board/levels.ts";
import { quote } from "../formats/text.ts";
import { checkLevel } from "../generate/place.ts";
import { type Mode, MODE_NAMES, MODES } from "./modes.ts";
import type { Deal, Session } from "./session.ts";

// A code such as EN-1Z141Z3-7FK names a random board in a few characters: the
// level, the mode, an S if only the first cell was safe, then in base 36 the
// seed, and the start cell with a check character.

const BASE = 36;
const CODE =
  /^(?:([A-Z])|(\d+)X(\d+)X(\d+))([A-Z])(S?)-([\dA-Z]{1,13})-([\dA-Z]+)([\dA-Z])$/;

/** All that fixes a random board. */
export interface CodedBoard {
  readonly deal: Deal;
  readonly mode: Mode;
  readonly start: Cell;
}

/** The code of a random board that has been dealt. */
export function makeCode({ deal, mode, game }: Session): string | undefined {
  const { start, rows, cols, mines } = game.field;
  if (!deal || start === undefined) return undefined;
  const level = levelName(deal.level)?.[0] ?? `${rows}x${cols}x${mines}`;
  const body = [
    level + MODES[mode].letter + (deal.first === "safe" ? "S" : ""),
    BigInt.asUintN(64, deal.seed).toString(BASE),
    start.toString(BASE),
  ].join("-").toUpperCase();
  return body + checkCharacter(body);
}

export function parseCode(text: string): CodedBoard {
  const code = text.trim().toUpperCase();
  const [, initial, rows, cols, mines, letter, safe, seed, cell, check] =
    CODE.exec(code) ?? [];
  const name = LEVEL_NAMES.find((name) => name[0].toUpperCase() === initial);
  const level = name
    ? LEVELS[name]
    : { rows: Number(rows), cols: Number(cols), mines: Number(mines) };
  const mode = MODE_NAMES.find((mode) => MODES[mode].letter === letter);
  const start = parseInt(cell, BASE);
  if (
    !mode || !isCell(level, start) ||
    check !== checkCharacter(code.slice(0, -1))
  ) {
    throw new InputError(
      `${quote(text)} is no board's code`,
      "Look for a mistyped character.",
    );
  }
  checkLevel(level, 1);
  const deal: Deal = {
    level,
    seed: [...seed].reduce(
      (sum, digit) => sum * BigInt(BASE) + BigInt(parseInt(digit, BASE)),
      0n,
    ),
    first: safe ? "safe" : "opening",
  };
  return { deal, mode, start };
}

/** The weight shares no factor with the base, so any one wrong character shows. */
function checkCharacter(body: string): string {
  return [...body]
    .reduce((sum, digit) => (5 * sum + (parseInt(digit, BASE) || 0)) % BASE, 1)
    .toString(BASE).toUpperCase();
}
