import { type Cell, centreOf } from "../../../../board/mod.ts";
import {
  type CellMark,
  KNOWN_SAFE,
  proofOf,
  review,
  reviewMove,
} from "../../../../coach/mod.ts";
import {
  type Game,
  gameAfter,
  type GameRecord,
  playAll,
} from "../../../../game/mod.ts";
import type { Mode } from "../../../../session/mod.ts";
import { verdictText } from "../../../coach/mod.ts";
import {
  fewestOutcomeText,
  moveText,
  outcomeText,
} from "../../../reports/mod.ts";
import { clamp, type Place } from "../../frame.ts";
import { isHuge, jobOn } from "../../job.ts";
import type { Route, Scene } from "../../scene.ts";
import type { Odds } from "../../widgets/faces.ts";
import { oddsOf } from "../../widgets/odds.ts";

declare module "../../scene.ts" {
  interface Routes {
    replay: {
      record: GameRecord;
      mode?: Mode;
      played?: number;
      isRunning?: boolean;
      isFewest?: boolean;
    };
  }
}

export interface ReplayScene extends Scene {
  readonly kind: "replay";
  readonly record: GameRecord;
  readonly mode: Mode;
  /** The fewest clicks are found with the mines known, so no verdict applies. */
  readonly isFewest?: boolean;
  /** How many moves have been played, and the game after them. */
  readonly played: number;
  readonly game: Game;
  readonly isRunning: boolean;
  readonly speed: number;
  readonly showsOdds: boolean;
  /** The cell that was clicked. It is scrolled into view, and its risk is shown. */
  readonly picked?: Cell;
  readonly scroll?: Place;
  /** What the solver says here. It comes a tick late, so that no key waits for it. */
  readonly comment?: MoveComment;
  /** While ticks are looking for the next guess, this is the move to judge next. */
  readonly seeking?: number;
}

export interface MoveComment {
  readonly text: string;
  readonly marks: ReadonlyMap<Cell, CellMark>;
  readonly odds?: Odds;
}

/**
 * One tick judges this number divided by the board's cells, since a move on a
 * large board takes longer.
 */
const CELLS_PER_SLICE = 4000;

export function createReplay(route: Route<"replay">): ReplayScene {
  const { record, mode = "classic", played = 0, isRunning = false } = route;
  return {
    ...route,
    mode,
    played,
    game: gameAfter(record, played),
    isRunning,
    speed: 1,
    showsOdds: false,
  };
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
    job: undefined,
  };
}

/** Judges one slice of moves, and stops at a guess or at the end. */
export function seekGuess(scene: ReplayScene, from: number): ReplayScene {
  const { record } = scene, { field, moves } = record;
  // A huge board's job does not hold up keys, so it needs no slices.
  const end = isHuge(field)
    ? moves.length
    : from + Math.ceil(CELLS_PER_SLICE / field.mined.length);
  const job = jobOn(
    field,
    findGuess,
    [{ ...record, moves: moves.slice(0, end) }, from],
    (index, scene: ReplayScene) => {
      if (index !== undefined) return seek(scene, index + 1);
      return end < moves.length ? { ...scene, seeking: end } : seek(scene, end);
    },
  );
  return { ...scene, seeking: from, job };
}

/** Gives the number of the first guess or blunder, from the move `from` on. */
export function findGuess(
  record: GameRecord,
  from: number,
): number | undefined {
  for (const { index, verdict } of review(record, from)) {
    if (verdict !== "first" && verdict !== "certain") return index;
  }
}

export function commentOn(
  { record, mode, played, game, showsOdds, isFewest }: ReplayScene,
): MoveComment {
  const odds = showsOdds ? oddsOf(game) : undefined;
  const marks = new Map<Cell, CellMark>();
  const outcome = isFewest ? fewestOutcomeText : outcomeText;
  if (played === 0) return { text: outcome(record), marks, odds };
  const reviewed = isFewest ? undefined : reviewMove(record, played - 1, mode);
  const isProved = reviewed?.verdict === "certain" ||
    reviewed?.verdict === "blunder";
  const proof = isProved ? proofOf(reviewed.view, reviewed.cell) : undefined;
  const verdict = reviewed ? `: ${verdictText(reviewed, proof)}.` : "";
  const end = played === record.moves.length ? `\n${outcome(record)}` : "";
  if (reviewed?.judgement.kind === "needless") {
    const { cell } = reviewed.judgement.safe;
    marks.set(cell, { cell, role: "safe", label: KNOWN_SAFE });
  }
  return {
    text: moveText(record, record.moves[played - 1]) + verdict + end,
    marks,
    odds,
  };
}
