// Draws docs/screen.svg, the README's picture, from a real frame of the game.

import { LEVELS } from "../lib/board/levels.ts";
import { HIDDEN } from "../lib/board/view.ts";
import { viewOf } from "../lib/game/game.ts";
import { dealtSession } from "../lib/session/session.ts";
import { analyze } from "../lib/solver/mod.ts";
import type { Frame } from "../lib/ui/screen/frame.ts";
import { initialState, type ScreenState } from "../lib/ui/screen/state.ts";
import { gameApp } from "../lib/ui/screen/update.ts";
import { rgbOf } from "../tests/support/palette.ts";

const WIDTH = 10, HEIGHT = 20, MARGIN = 12;

/** Part of an Expert game, played through the keys, up to a hint. */
function playedFrame(): Frame {
  const deal = {
    level: LEVELS.expert,
    seed: 7n,
    first: "opening",
  } as const;
  const settings = {
    colour: true,
    ascii: false,
    command: "game",
    nextSeed: () => 0n,
  };
  let state: ScreenState = initialState(
    dealtSession(deal, { mode: "no-guess" }),
    settings,
    {
      rows: 24,
      cols: 80,
    },
    0,
  );
  const press = (key: string, cursor = state.cursor): void => {
    state = gameApp.update({ ...state, cursor }, {
      kind: "key",
      key,
      now: state.now + 350,
    });
  };
  press("space");
  while (state.session.game.safeLeft > 190) {
    const { safe, mined } = analyze(viewOf(state.session.game));
    for (const cell of safe) press("space", cell);
    for (const cell of mined) {
      if (state.session.game.cells[cell] === HIDDEN) press("f", cell);
    }
  }
  press("t");
  press("t");
  return gameApp.render(state);
}

function svgOf({ rows, cols, characters, styles }: Frame): string {
  const backs = new Map<string, string[]>(),
    texts = new Map<string, string[]>();
  const add = (
    groups: Map<string, string[]>,
    colour: string,
    item: string,
  ): void => {
    groups.set(colour, [...groups.get(colour) ?? [], item]);
  };
  const fill = (colour: string): string => `rgb(${rgbOf(Number(colour))})`;
  characters.forEach((character, place) => {
    const x = MARGIN + place % cols * WIDTH,
      y = MARGIN + Math.floor(place / cols) * HEIGHT;
    const [, , fore = "253", , , back] = styles[place].split(";");
    if (back) add(backs, back, `M${x} ${y}h${WIDTH}v${HEIGHT}h-${WIDTH}z`);
    if (character === " ") return;
    const text = /[<&]/.test(character)
      ? `&#${character.charCodeAt(0)};`
      : character;
    add(texts, fore, `<text x="${x + WIDTH / 2}" y="${y + 15}">${text}</text>`);
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${
      cols * WIDTH + 2 * MARGIN
    }" ` +
    `height="${
      rows * HEIGHT + 2 * MARGIN
    }" font-size="16.6" text-anchor="middle" ` +
    `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">`,
    `<rect width="100%" height="100%" rx="8" fill="${fill("234")}"/>`,
    ...Array.from(
      backs,
      ([colour, paths]) =>
        `<path fill="${fill(colour)}" d="${paths.join("")}"/>`,
    ),
    ...Array.from(
      texts,
      ([colour, items]) => `<g fill="${fill(colour)}">${items.join("")}</g>`,
    ),
    "</svg>\n",
  ].join("\n");
}

Deno.writeTextFileSync("docs/screen.svg", svgOf(playedFrame()));
