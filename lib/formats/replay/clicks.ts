import { InputError } from "../../board/mod.ts";
import {
  type Game,
  type GameRecord,
  type Move,
  newGame,
  play,
  playInPlace,
  type TimedMove,
  toggleFlag,
} from "../../game/mod.ts";
import { recordOfReplay } from "./mouse.ts";
import type { MouseAction, MouseStep, Replay } from "./replay.ts";

/** The press and the release that make each kind of move. */
const CLICKS: Readonly<Record<Move["kind"], readonly MouseAction[]>> = {
  reveal: ["lc", "lr"],
  flag: ["rc", "rr"],
  unflag: ["rc", "rr"],
  chord: ["mc", "mr"],
};

/** The actions that every replay format has, and every reader of it takes. */
export const PLAIN_ACTIONS: readonly MouseAction[] = Object.values(CLICKS)
  .flat();

/** A game as the clicks of a mouse, its wasted ones included. */
export function replayOfRecord(record: GameRecord, player = ""): Replay {
  const { field, rules, moves, wasted = [], origin } = record;
  if (rules.reveal !== "cascade") {
    throw new InputError(
      "a replay file can only hold a game with the classic rules, but " +
        `this game was played with --reveal ${rules.reveal}`,
      undefined,
      "does-not-fit",
    );
  }
  const game = newGame(field);
  const steps: MouseStep[] = [];
  const click = ({ kind, cell, at }: TimedMove): void => {
    for (const action of CLICKS[kind]) steps.push({ at, action, cell });
  };
  let next = 0;
  const wasteUntil = (time: number): void => {
    for (; next < wasted.length && wasted[next].at <= time; next++) {
      // Within one millisecond, only the board tells which click came first.
      if (wasted[next].at === time && !isIdle(game, wasted[next])) return;
      click(idleForm(game, wasted[next]));
    }
  };
  const firstReveal = moves.findIndex(({ kind }) => kind === "reveal");
  const start = firstReveal < 0 ? moves.length : firstReveal;
  for (const [index, move] of moves.entries()) {
    // A game that is won by flagging goes on after the classic one has ended.
    if (game.status !== "playing") break;
    // Readers count no click until a cell is open, or a flag is there to stay.
    if (index > start || (index === start && game.flags > 0)) {
      wasteUntil(move.at);
    }
    // Nor do they count one after the game's end.
    if (index === moves.length - 1 && endsGame(game, move)) {
      wasteUntil(move.at + 1);
    }
    const refusal = playInPlace(game, move);
    if (refusal) {
      const cause =
        `one of the moves is not possible on this board (${refusal})`;
      throw new InputError(cause, undefined, "bad-move");
    }
    click(move);
  }
  if (game.status === "playing") wasteUntil(Infinity);
  return { field, player, hasMarks: false, steps: inTimeOrder(steps), origin };
}

/**
 * Returns the replay unchanged if the format has all its actions, and otherwise
 * as plain clicks.
 */
export function withActions(
  replay: Replay,
  actions: readonly (MouseAction | undefined)[],
): Replay {
  const fits = !replay.hasLeftChord &&
    replay.steps.every(({ action }) => actions.includes(action));
  return fits ? replay : replayOfRecord(recordOfReplay(replay), replay.player);
}

function endsGame(game: Game, move: Move): boolean {
  const outcome = play(game, move);
  return outcome.ok && outcome.game.status !== "playing";
}

function isIdle(game: Game, move: Move): boolean {
  const isRight = move.kind === "flag" || move.kind === "unflag";
  return !play(game, isRight ? toggleFlag(game, move.cell) : move).ok;
}

/**
 * After an undo, or on a question mark, a wasted click would now do something.
 * Another button on the same cell keeps the count and leaves the game alone.
 */
function idleForm(game: Game, click: TimedMove): TimedMove {
  if (isIdle(game, click)) return click;
  return { ...click, kind: game.cells[click.cell] < 0 ? "chord" : "reveal" };
}

function inTimeOrder(steps: MouseStep[]): MouseStep[] {
  let latest = 0;
  return steps.map((step) => {
    latest = Math.max(latest, step.at);
    return step.at === latest ? step : { ...step, at: latest };
  });
}
