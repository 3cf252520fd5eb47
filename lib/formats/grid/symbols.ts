import { quote } from "../../text/mod.ts";

/**
 * What a character that is no number from 0 to 8 may stand for.
 *
 * - `mine`: a mine, though some games hide their cells under it
 * - `cross`: a mine as often as a hidden cell
 * - `block`: a hidden cell, or a mine where no number is shown
 * - `cover`: a hidden cell
 * - `flag`: a flag
 * - `plain`: a cell without a mine, a hidden one or an empty one: the rest of
 *   the grid decides. Every other sign is of this kind.
 */
export type Role = "mine" | "cross" | "block" | "cover" | "flag" | "plain";

/** By role: symbols, each with its names in chats after colons. */
const TABLE: Readonly<Record<Role, string>> = {
  mine:
    "* M m B b Y y @ 9 -1 true wahr vrai verdadero yes ¤ ● ✱ ✳ ✴ ✸ ✹ ☼ ☢ ☠ 💣:bomb:mine 🧨:firecracker " +
    "💥:boom:collision 💀:skull",
  cross: "X x × ✖ ✗ ❌:x",
  block: "# ■ █ ▓ ▒ ░ 10 99",
  cover: "? H h U u -2 -3 -4 -5 -9 -10 12 13 100 255 none null nil nan " +
    "❓:question ❔:grey_question",
  flag:
    "F f P ! 11 ► ⚑ ⚐ ⛳:golf 🚩:triangular_flag_on_post:triangular_flag:flag 🏴",
  plain:
    "O o E e S s N n false falsch faux falso no ⬜:white_large_square ⬛:black_large_square " +
    "🟦:blue_square 🟩:green_square 🟨:yellow_square 🟧:orange_square " +
    "🟥:red_square 🟪:purple_square 🟫:brown_square 🔲:black_square_button " +
    "🔳:white_square_button ◻:white_medium_square ◼:black_medium_square",
};
const NUMBER_NAMES = "zero one two three four five six seven eight".split(" ");

/**
 * A row is a string with one UTF-16 unit a cell, so a symbol that takes more
 * has a stand-in from the private-use area.
 */
const WIDE: string[] = [];
const FIRST_STAND_IN = 0xe000;
const ROLES = new Map<string, Role>();
const BY_SPELLING = new Map<string, string>(
  NUMBER_NAMES.map((name, number) => [`:${name}:`, `${number}`]),
);
for (const [role, entries] of Object.entries(TABLE)) {
  for (const entry of entries.split(" ")) {
    const [spelling, ...names] = entry.split(":");
    const symbol = spelling.length === 1
      ? spelling
      : String.fromCharCode(FIRST_STAND_IN + WIDE.push(spelling) - 1);
    ROLES.set(symbol, role as Role);
    BY_SPELLING.set(spelling, symbol);
    for (const name of names) BY_SPELLING.set(`:${name}:`, symbol);
  }
}

/** A cell that was left empty. */
export const BLANK = " ";

/** The symbol of an emoji, a word or a `:name:`, or else that text itself. */
export function symbolFor(spelling: string): string {
  return BY_SPELLING.get(spelling) ?? BY_SPELLING.get(spelling.toLowerCase()) ??
    spelling;
}

/** Undefined for a letter or a bracket that no notation uses. */
export function roleOf(symbol: string): Role | undefined {
  return ROLES.get(symbol) ??
    (/[\p{L}\p{N}\p{C}\p{M}\p{Ps}\p{Pe}\ufffd]/u.test(symbol)
      ? undefined
      : "plain");
}

export function isNumber(symbol: string): boolean {
  return symbol >= "0" && symbol <= "8";
}

/** A number that shows that a mine is near. */
export const isHint = (symbol: string): boolean =>
  symbol >= "1" && symbol <= "8";
export const isFlag = (symbol: string): boolean => roleOf(symbol) === "flag";

/** Symbols as a message names them, which is as they were written. */
export function named(symbols: string): string {
  const spellings = Array.from(symbols.slice(0, 30)).map((symbol) =>
    WIDE[symbol.charCodeAt(0) - FIRST_STAND_IN] ?? symbol
  );
  return symbols === BLANK ? "a blank" : quote(spellings.join(""));
}

/** The characters of some rows, each once, in the order in which they come. */
export function alphabetOf(rows: readonly string[]): string[] {
  const codes = new Set<number>();
  for (const row of rows) {
    for (let col = 0, last = -1; col < row.length; col++) {
      const code = row.charCodeAt(col);
      if (code !== last) codes.add(last = code);
    }
  }
  return Array.from(codes, (code) => String.fromCharCode(code));
}
