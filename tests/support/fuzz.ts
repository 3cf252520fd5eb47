// @ts-nocheck: tests carry no annotations
import { mapRows } from "../../lib/board/grid.ts";
import { hintAt } from "../../lib/board/minefield.ts";
import * as lib from "../../lib/mod.ts";
import { renderTurn } from "../../lib/ui/prompt/prompt_game.ts";
import { randomField } from "./boards.ts";
import {
  FRAMED_LAYOUTS,
  SETTINGS,
  SPACED_LAYOUTS,
  TIGHT_LAYOUTS,
} from "./notations.ts";
import { analyzed } from "./reading.ts";
import { assertValueOrError, bytesOf, FORMATS, mutate } from "./samples.ts";

const LAYOUTS = [FRAMED_LAYOUTS, SPACED_LAYOUTS, TIGHT_LAYOUTS].flatMap(
  Object.values,
);
const SYMBOLS = [..."01.*#?xXHF-_ 9o", "💣", ":bomb:", "-1", "true", "1,0"];
const PIECES = [
  ...SYMBOLS,
  ..."\n\r\t,;|[]{}()\"'`>:+=\\\x1a\ue000\ud83d",
  ...[
    "||",
    "```",
    "\n\n",
    "0 0\n",
    "3 3\n",
    "3x3x1\n",
    "A B C\n",
    "Mines: 2\n",
  ],
  ...[
    "Mines left 1\n",
    "?b=33&m=",
    "3x3:",
    '{"map":',
    "Board:\n",
    "// ",
    "---",
  ],
];

function drawnBoard(draw) {
  const pick = (list) => list[draw(list.length)];
  const field = randomField(draw, 6),
    [mine, none] = [pick(SYMBOLS), pick(SYMBOLS)];
  if (draw(12) === 0) return renderTurn(lib.newGame(field), false);
  const hasNumbers = draw(2);
  const rows = mapRows(
    field,
    (cell) =>
      field.mined[cell] ? mine : `${hasNumbers && hintAt(field, cell) || none}`,
  );
  return pick(SETTINGS)(pick(LAYOUTS)(rows)).join("\n");
}

/** A text with pieces of any notation put in, or in place of its own. */
function garble(text, draw) {
  for (let edits = draw(5); edits > 0; edits--) {
    const at = draw(text.length + 1), piece = PIECES[draw(PIECES.length)];
    text = text.slice(0, at) + piece.repeat(draw(3)) + text.slice(at + draw(4));
  }
  return text;
}

function anyFile(draw, samples) {
  const kind = draw(8);
  if (kind === 0 && samples.length > 0) {
    return mutate(samples[draw(samples.length)], draw);
  }
  if (kind === 1) return garble(garble(garble("", draw), draw), draw);
  if (kind > 3) {
    return garble(
      drawnBoard(draw) + (draw(5) ? "" : `\n\n${drawnBoard(draw)}`),
      draw,
    );
  }
  const { sample, make } = FORMATS[draw(FORMATS.length)],
    file = make(sample(draw));
  return typeof file === "string" && draw(2)
    ? garble(file, draw)
    : mutate(bytesOf(file), draw);
}

/** Gives one damaged file to every reader. `samples` are more files to damage. */
export function fuzzOnce(draw, samples = []) {
  const file = anyFile(draw, samples), bytes = bytesOf(file);
  const name = `a.${
    ["txt", "mvf", "rmv", "avf", "evf", "mbf", "rawvf"][draw(7)]
  }`;
  const options =
    [{}, { mines: draw(6) }, { hidden: "*x" }, { bomb: "#" }][draw(4)];
  try {
    assertValueOrError(() => lib.parseBoards(bytes, name).map(lib.makeJsonl));
    assertValueOrError(() => analyzed(bytes, options));
    assertValueOrError(() =>
      lib.exportRecord(lib.recordOfReplay(lib.parseReplay(bytes, name)), "evf")
    );
    if (typeof file === "string") assertValueOrError(() => lib.parseMap(file));
  } catch (error) {
    const shown = typeof file === "string"
      ? JSON.stringify(file)
      : bytes.slice(0, 40);
    throw new Error(`${error.message}\n${shown}`, { cause: error });
  }
}
