import type { Colour } from "../../palette/colour.ts";
import type { Frame, Place } from "../frame.ts";

/**
 * A picture as rows of pixels, with two of them to a row of text. Each
 * character picks a colour.
 */
export type Sprite = readonly string[];

/** Each glyph has five rows, with spaces between them. */
const FONT: Readonly<Record<string, string>> = {
  "0": "### #.# #.# #.# ###",
  "1": ".#. ##. .#. .#. ###",
  "2": "### ..# ### #.. ###",
  "3": "### ..# ### ..# ###",
  "4": "#.# #.# ### ..# ..#",
  "5": "### #.. ### ..# ###",
  "6": "### #.. ### #.# ###",
  "7": "### ..# ..# ..# ..#",
  "8": "### #.# ### #.# ###",
  "9": "### #.# ### ..# ###",
  "-": "... ... ### ... ...",
  E: "#### #... ###. #... ####",
  I: "### .#. .#. .#. ###",
  M: "#...# ##.## #.#.# #...# #...#",
  N: "#..# ##.# #.## #..# #..#",
  P: "###. #..# ###. #... #...",
  R: "###. #..# ###. #.#. #..#",
  S: ".### #... .##. ...# ###.",
  W: "#...# #...# #.#.# ##.## #...#",
};

/**
 * Makes a sprite of digits, or of letters from the game's name. The ink is `#`
 * and the background is `.`.
 */
export function lettering(text: string): Sprite {
  const glyphs = [...text].map((character) => FONT[character].split(" "));
  return glyphs[0].map((_, row) => glyphs.map((rows) => rows[row]).join("."));
}

export function enlarged(sprite: Sprite, times: number): Sprite {
  return sprite.flatMap((row) =>
    Array(times).fill(row.replace(/./g, (pixel) => pixel.repeat(times)))
  );
}

/** Turns a sprite of one colour into lines of half blocks. The ink is `#`. */
export function blockLines(sprite: Sprite): string[] {
  const ink = (y: number, x: number): number => Number(sprite[y]?.[x] === "#");
  return Array.from(
    { length: (sprite.length + 1) >> 1 },
    (_, row) =>
      Array.from(
        sprite[0],
        (_, x) => " ▀▄█"[ink(2 * row, x) + 2 * ink(2 * row + 1, x)],
      ).join(""),
  );
}

/** A pixel that has no colour in the palette gets the colour of the page. */
export function drawSprite(
  frame: Frame,
  { row, col }: Place,
  sprite: Sprite,
  palette: Readonly<Record<string, Colour>>,
): void {
  const page = palette["."] ?? frame.look.theme.back;
  for (let y = 0; y < sprite.length; y += 2) {
    for (let x = 0; x < sprite[y].length; x++) {
      const upper = palette[sprite[y][x]] ?? page;
      const lower = palette[sprite[y + 1]?.[x]] ?? page;
      const [text, fore, back] = upper === page
        ? [lower === page ? " " : "▄", lower, page]
        : upper === lower
        ? ["█", upper, upper]
        : ["▀", upper, lower];
      frame.put(row + y / 2, col + x, text, { fore, back });
    }
  }
}
