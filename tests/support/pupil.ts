// @ts-nocheck: tests carry no annotations
import { hintFor } from "../../lib/coach/mod.ts";
import { quickDraw } from "../../lib/generate/mod.ts";
import { analyze, viewOf } from "../../lib/mod.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import { type Session, withMove, withTime } from "../../lib/session/session.ts";
import { begin, memoryStore } from "./keeping.ts";
import { dealt } from "./screens.ts";

/**
 * Plays a game to its end as a learner might. A move takes 0.5 s, or `slow[pattern]`
 * milliseconds. Where the way on is a pattern in `blindTo`, the pupil guesses.
 */
export function playAsPupil(
  start,
  { slow = {}, blindTo = [] as string[] } = {},
): Session {
  const draw = quickDraw(start.deal?.seed ?? 0n);
  let session = begin(start);
  while (session.game.status === "playing") {
    const view = viewOf(session.game);
    const { proof, cell: guess } = hintFor(view, session.moves.at(-1).cell);
    const pattern = proof?.key.pattern;
    let cell = proof?.cell ?? guess;
    if (blindTo.includes(pattern)) {
      const { probability } = analyze(view, { effort: "fast" });
      const risky = [...view.cells.keys()].filter((other) =>
        view.cells[other] < 0 && probability[other] > 0.15 &&
        probability[other] < 1
      );
      cell = risky[draw(risky.length || 1)] ?? cell;
    }
    session = withTime(session, slow[pattern] ?? 500);
    session = withMove(session, { kind: "reveal", cell });
  }
  return session;
}

let played;

/** A data folder with 24 Beginner games, by a pupil who is slow at the 1-1. */
export function pupilFiles() {
  if (!played) {
    const playerData = new PlayerData(memoryStore(played = new Map()));
    for (let game = 0; game < 24; game++) {
      playerData.finish(playAsPupil(dealt("beginner", {}, BigInt(game)), {
        slow: { "basic": 900 - 20 * game, "1-1": 5000 },
        blindTo: game % 3 === 0 ? ["basic"] : [],
      }));
    }
  }
  return new Map(played);
}
