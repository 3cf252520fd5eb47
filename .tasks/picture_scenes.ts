// The manual's pictures. Each is made by pressing keys in the real app.

import { LEVELS } from "../lib/board/levels.ts";
import { HIDDEN } from "../lib/board/view.ts";
import { viewOf } from "../lib/game/game.ts";
import { PlayerData } from "../lib/session/player_data.ts";
import { dealtSession } from "../lib/session/session.ts";
import { analyze } from "../lib/solver/mod.ts";
import { begin, memoryStore } from "../tests/support/keeping.ts";
import { playAsPupil } from "../tests/support/pupil.ts";
import { RIGHT, Screen } from "../tests/support/screen.ts";
import { dealt } from "../tests/support/screens.ts";
import { type Shot, svgOf } from "./frame_svg.ts";

/** The function that draws each file. */
export const PICTURES: Readonly<Record<string, () => string>> = {
  "docs/screen.svg": wholeGame,
  "docs/hint.svg": hint,
  "docs/review.svg": review,
  "docs/insights.svg": insights,
};

const COLOUR = { depth: "true" };

function still({ frame }: Screen): string {
  return svgOf([{ frame, seconds: 1 }]);
}

/** After the first move on this board, the only way on is a 1-2-1. */
function hint(): string {
  return still(
    new Screen(begin(dealt("beginner", {}, 192n)), COLOUR).type("tt"),
  );
}

function review(): string {
  const game = playAsPupil(dealt("beginner", {}, 53n), { blindTo: ["1-1"] });
  return still(new Screen(game, COLOUR).settle().type("t").settle());
}

/** The player is a program that gets faster at the 1-1, and never sees a 1-2. */
function insights(): string {
  const playerData = new PlayerData(memoryStore());
  for (let game = 0; game < 30; game++) {
    playerData.finish(playAsPupil(dealt("intermediate", {}, BigInt(game)), {
      slow: { "basic": 800, "1-1": 5000 - 90 * game, "hole": 6000 },
      blindTo: ["1-2"],
    }));
  }
  return still(
    new Screen(undefined, { ...COLOUR, playerData }).type("i").settle(),
  );
}

function wholeGame(): string {
  const deal = { level: LEVELS.beginner, seed: 7n, first: "opening" } as const;
  const screen = new Screen(dealtSession(deal, { mode: "no-guess" }), COLOUR);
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

  return svgOf(shots);
}
