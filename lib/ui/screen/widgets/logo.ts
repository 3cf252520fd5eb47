import { createMinefield } from "../../../board/mod.ts";
import { type Game, newGame, playAll } from "../../../game/mod.ts";
import type { Area, Frame } from "../frame.ts";
import { drawBoard } from "./board.ts";
import { layOutBoard } from "./board_layout.ts";
import { drawSprite, enlarged, lettering } from "./pixels.ts";

const NAME = lettering("MINE").map((row, y) =>
  `${row}.${lettering("SWEEPER")[y].replaceAll("#", "+")}`
);
/** `F` is a flagged mine, `*` is a hidden mine, and `o` is an open cell. */
const STRIP = ["ooooFoooo.*", "oFooooooF.."];

/** Makes a small piece of a game, to show what a theme looks like. */
export function sampleGame(rows: readonly string[] = STRIP): Game {
  const cells = [...rows.join("")];
  const mined = Uint8Array.from(cells, (cell) => Number("F*".includes(cell)));
  const field = createMinefield(
    { rows: rows.length, cols: rows[0].length },
    mined,
  );
  const outcome = playAll(
    newGame(field, { reveal: "single", win: "cleared" }),
    cells.flatMap((symbol, cell) =>
      "Fo".includes(symbol)
        ? { kind: symbol === "F" ? "flag" : "reveal", cell }
        : []
    ),
  );
  return outcome.ok ? outcome.game : newGame(field);
}

/**
 * These are the rows that the name and the strip of board take at each scale,
 * with their gaps.
 */
const HEIGHTS = [0, 10, 16];
/** Where the strip does not fit, the name alone takes this many rows. */
const NAME_ROWS = 4;

function scaleIn(frame: Frame, rows: number): number {
  return [0, NAME_ROWS, HEIGHTS[2]].findLastIndex((height, scale) =>
    scale === 0 || height <= rows && scale * (NAME[0].length + 3) <= frame.cols
  );
}

/** Gives the number of rows that the logo takes, if it may have up to `room`. */
export function logoRows(frame: Frame, room: number): number {
  const height = HEIGHTS[scaleIn(frame, room)];
  return height === 0 || height <= room ? height : NAME_ROWS;
}

export function drawLogo(frame: Frame, area: Area): void {
  const scale = scaleIn(frame, area.rows), { theme } = frame.look;
  if (scale === 0) return;
  const name = enlarged(NAME, scale), rows = Math.ceil(name.length / 2);
  if (frame.look.ascii) {
    frame.centre(
      area.row + rows - 2,
      [..."MINESWEEPER"].join(" ".repeat(3 * scale)),
      {
        fore: theme.accent,
        isBold: true,
      },
    );
  } else {
    const at = { row: area.row, col: frame.leftOf(name[0].length) };
    drawSprite(frame, at, name, { "#": theme.accent, "+": theme.text });
  }
  if (area.rows < HEIGHTS[scale]) return;
  const game = sampleGame();
  const room = {
    row: area.row + rows,
    col: 0,
    rows: area.rows - rows - 1,
    cols: frame.cols,
  };
  drawBoard(frame, layOutBoard(game.field, room), { game, isSample: true });
}
