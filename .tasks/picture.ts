// Draws docs/screen.svg, the README's picture, by playing a game in the app.

import { LEVELS } from "../lib/board/levels.ts";
import { HIDDEN } from "../lib/board/view.ts";
import { viewOf } from "../lib/game/game.ts";
import { PlayerData } from "../lib/session/player_data.ts";
import { dealtSession } from "../lib/session/session.ts";
import { analyze } from "../lib/solver/mod.ts";
import { memoryStore } from "../tests/support/keeping.ts";
import { RIGHT, Screen } from "../tests/support/screen.ts";
import { type Shot, svgOf } from "./frame_svg.ts";

const deal = { level: LEVELS.beginner, seed: 7n, first: "opening" } as const;
const options = { depth: "true", playerData: new PlayerData(memoryStore()) };
const screen = new Screen(dealtSession(deal, { mode: "no-guess" }), options);
const shots: Shot[] = [];

function film(seconds: number): void {
  shots.push({ frame: screen.frame, seconds });
  screen.send({ kind: "tick" }, 1000 * seconds);
}

/** Shows what some keys bring up, and then plays on as if it had not. */
function aside(keys: string, seconds: number): void {
  const { state } = screen;
  shots.push({ frame: screen.type(keys, 0).frame, seconds });
  screen.state = state;
}

// The loop starts in mid-game, since a viewer without animation shows only that.
screen.type(" ");
for (let round = 0; screen.game.status === "playing"; round++) {
  const { safe, mined } = analyze(viewOf(screen.game));
  const isHidden = (cell: number): boolean =>
    screen.game.cells[cell] === HIDDEN;
  for (const cell of mined.filter(isHidden)) {
    screen.click(cell, RIGHT);
    if (round > 0) film(0.3);
  }
  if (round === 0) {
    film(1.2);
    aside("o\t", 2.2);
    aside("tt", 2.2);
  }
  for (const cell of safe) {
    if (isHidden(cell)) {
      film(screen.click(cell).game.status === "won" ? 0.1 : 0.3);
    }
  }
}
while (screen.nextTick !== undefined) film(0.1);
film(3);
aside("m", 2);

Deno.writeTextFileSync("docs/screen.svg", svgOf(shots));
