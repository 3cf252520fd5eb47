import {
  type Cell,
  InputError,
  isCell,
  LEVEL_NAMES,
  levelName,
  LEVELS,
} from "../board/mod.ts";
import { checkLevel } from "../generate/mod.ts";
import { LOGIC_LEVELS } from "../solver/mod.ts";
import { quote } from "../text/mod.ts";
import { type Mode, MODE_NAMES, MODES } from "./modes.ts";
import type { Deal, Session } from "./session.ts";

// A code such as EN-3KQ9ZT1-7ZK names a random board in a few characters. The
// first part has the level, the mode, an S if only the first cell was safe, and
// a grade from 1 to 3 if the board has one. The second part is the seed in base
// 32. The third is the start cell, followed by a check character.

/** These are Crockford's digits, which leave out the letters that look like 0 and 1. */
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BASE = DIGITS.length;
const CODE =
  /^(?:([A-Z])|(\d+)X(\d+)X(\d+))([A-Z])(S?)([1-3]?)-([\dA-Z]{1,13})-([\dA-Z]+)([\dA-Z])$/;

/** Everything that is needed to make the same random board again. */
export interface CodedBoard {
  readonly deal: Deal;
  readonly mode: Mode;
  readonly start: Cell;
}

/** Gives the code of a random board. A board that is not made yet has none. */
export function makeCode({ deal, mode, game }: Session): string | undefined {
  const { start, rows, cols, mines } = game.field;
  if (!deal || start === undefined) return undefined;
  const level = levelName(deal.level)?.[0] ?? `${rows}x${cols}x${mines}`;
  const body = [
    level + MODES[mode].letter + (deal.first === "safe" ? "S" : "") +
    (deal.logic ? LOGIC_LEVELS.indexOf(deal.logic) + 1 : ""),
    digitsOf(BigInt.asUintN(64, deal.seed)),
    digitsOf(start),
  ].join("-").toUpperCase();
  return body + checkCharacter(body);
}

export function parseCode(text: string): CodedBoard {
  const code = text.trim().toUpperCase()
    .replace(
      /-.*/,
      (digits) => digits.replace(/O/g, "0").replace(/[IL]/g, "1"),
    );
  const [, initial, rows, cols, mines, letter, safe, grade, seed, cell, check] =
    CODE.exec(code) ?? [];
  const name = LEVEL_NAMES.find((name) => name[0].toUpperCase() === initial);
  const level = name
    ? LEVELS[name]
    : { rows: Number(rows), cols: Number(cols), mines: Number(mines) };
  const mode = MODE_NAMES.find((mode) => MODES[mode].letter === letter);
  const start = Number(valueOf(cell));
  if (
    !mode || !isCell(level, start) ||
    check !== checkCharacter(code.slice(0, -1))
  ) {
    throw new InputError(
      `${quote(text)} is not a valid board code`,
      "Check it for a typing mistake.",
    );
  }
  checkLevel(level, 1);
  const deal: Deal = {
    level,
    seed: valueOf(seed),
    first: safe ? "safe" : "opening",
    ...grade && { logic: LOGIC_LEVELS[Number(grade) - 1] },
  };
  return { deal, mode, start };
}

function digitsOf(value: number | bigint): string {
  return value.toString(BASE).replace(
    /./g,
    (digit) => DIGITS[parseInt(digit, BASE)],
  );
}

function valueOf(digits = ""): bigint {
  return [...digits].reduce(
    (sum, digit) => sum * BigInt(BASE) + BigInt(DIGITS.indexOf(digit)),
    0n,
  );
}

/**
 * The weight 5 shares no factor with the base, so any single wrong digit
 * changes the result.
 */
function checkCharacter(body: string): string {
  return DIGITS[
    [...body].reduce(
      (sum, digit) => (5 * sum + DIGITS.indexOf(digit) + BASE) % BASE,
      1,
    )
  ];
}
