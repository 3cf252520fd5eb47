// @ts-nocheck: tests carry no annotations
import { minefieldOfRows } from "../../lib/board/map_file.ts";
import { placeMines } from "../../lib/generate/place.ts";
import { quickDraw } from "../../lib/generate/rng.ts";
import { play } from "../../lib/game/game.ts";
import { IS_PERMITTED } from "./permissions.ts";

/** `fieldOf("010", "000")`: a minefield from its rows. */
export const fieldOf = (...rows) => minefieldOfRows(rows);

/** Runs a property on seeded cases, and names the seed that fails. Plain `deno test` takes a quarter of `count`, to be quick. */
export function forSeeds(count, property) {
  forEverySeed(IS_PERMITTED ? count : Math.ceil(count / 4), property);
}

/** The same for a test that goes on to check what its cases added up to. */
export function forEverySeed(count, property) {
  for (let seed = 0; seed < count; seed++) {
    try {
      property(quickDraw(BigInt(seed)), seed);
    } catch (error) {
      throw new Error(`seed ${seed}: ${error.message}`, { cause: error });
    }
  }
}

/** A board of up to `side` by `side` with up to `density` of it mined. */
export function randomField(draw, side, density = 0.3) {
  const rows = 1 + draw(side), cols = 2 + draw(side - 1);
  const mines = 1 + draw(Math.ceil(rows * cols * density));
  return placeMines({ rows, cols, mines }, draw);
}

/** The game after moves that must all be legal. */
export function after(game, kind, ...cells) {
  return cells.reduce((game, cell) => {
    const outcome = play(game, { kind, cell });
    if (!outcome.ok) throw new Error(`${kind} ${cell}: ${outcome.refusal}`);
    return outcome.game;
  }, game);
}

export function utf16(text, littleEndian = true) {
  const view = new DataView(new ArrayBuffer(2 * text.length + 2));
  [...`\ufeff${text}`].forEach((character, i) =>
    view.setUint16(2 * i, character.charCodeAt(0), littleEndian)
  );
  return new Uint8Array(view.buffer);
}
