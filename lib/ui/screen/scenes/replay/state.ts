import { type Cell, cellName, centreOf } from "../../../../board/grid.ts";
import { type Game, playAll } from "../../../../game/game.ts";
import { gameAfter, type GameRecord } from "../../../../game/record.ts";
import { reviewMove } from "../../../../session/review.ts";
import { judgementText } from "../../../coaching.ts";
import { moveText, outcomeText } from "../../../reports/replay.ts";
import { clamp, type Place } from "../../frame.ts";
import type { MarkRole } from "../../look/theme.ts";
import type { Odds } from "../../widgets/faces.ts";
import { oddsOf } from "../../widgets/odds.ts";

export interface ReplayScene {
  readonly kind: "replay";
  readonly record: GameRecord;
  /** How many moves have been played, and the game after them. */
  readonly played: number;
  readonly game: Game;
  readonly isRunning: boolean;
  readonly speed: number;
  readonly showsOdds: boolean;
  /** A cell that was clicked, to be seen or have its risk told. */
  readonly picked?: Cell;
  readonly scroll: Place;
  /** What the solver says here. It comes a tick late, so that no key waits for it. */
  readonly comment?: Comment;
  /** While ticks look for the next guess: the move to judge next. */
  readonly seeking?: number;
}

export interface Comment {
  readonly text: string;
  readonly marks: ReadonlyMap<Cell, MarkRole>;
  readonly odds?: Odds;
}

/** How many cells' worth of moves one tick may judge. */
const CELLS_PER_SLICE = 4000;

export function replayScene(record: GameRecord): ReplayScene {
  return {
    kind: "replay",
    record,
    played: 0,
    game: gameAfter(record, 0),
    isRunning: false,
    speed: 1,
    showsOdds: false,
    scroll: { row: 0, col: 0 },
  };
}

/** A replay on its way to the first guess. */
export function reviewScene(record: GameRecord): ReplayScene {
  return { ...replayScene(record), seeking: 0 };
}

export function focusOf({ record, played, picked }: ReplayScene): Cell {
  return picked ?? record.moves[played - 1]?.cell ?? centreOf(record.field);
}

export function seek(
  scene: ReplayScene,
  count: number,
  keepsRunning = false,
): ReplayScene {
  const { record } = scene, played = clamp(count, 0, record.moves.length);
  const onward = played >= scene.played &&
    playAll(scene.game, record.moves.slice(scene.played, played));
  return {
    ...scene,
    played,
    game: onward && onward.ok ? onward.game : gameAfter(record, played),
    isRunning: keepsRunning && played < record.moves.length,
    picked: undefined,
    comment: undefined,
    seeking: undefined,
  };
}

/** Judges one slice of moves, and stops at a guess or at the end. */
export function seekGuess(scene: ReplayScene, from: number): ReplayScene {
  const { record } = scene;
  const end = from + Math.ceil(CELLS_PER_SLICE / record.field.mined.length);
  for (let index = from; index < end; index++) {
    const kind = reviewMove(record, index)?.judgement.kind;
    if (
      index >= record.moves.length || kind === "needed" || kind === "needless"
    ) {
      return seek(scene, index + 1);
    }
  }
  return { ...scene, seeking: end };
}

export function commentOn(
  { record, played, game, showsOdds }: ReplayScene,
): Comment {
  const odds = showsOdds ? oddsOf(game) : undefined;
  const marks = new Map<Cell, MarkRole>();
  if (played === 0) return { text: outcomeText(record), marks, odds };
  const reviewed = reviewMove(record, played - 1);
  const verdict = reviewed
    ? `: ${judgementText(reviewed, (cell) => cellName(record.field, cell))}`
    : "";
  const end = played === record.moves.length ? `\n${outcomeText(record)}` : "";
  if (reviewed?.judgement.kind === "needless") {
    marks.set(reviewed.judgement.safe.cell, "safe");
  }
  return {
    text: moveText(record, record.moves[played - 1]) + verdict + end,
    marks,
    odds,
  };
}
