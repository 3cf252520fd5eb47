import { type Cell, cellName, centreOf, type Size } from "../../board/grid.ts";
import { gameAfter, type GameRecord } from "../../game/record.ts";
import { reviewMove } from "../../session/review.ts";
import { judgementText } from "../coaching.ts";
import { moveText, outcomeText } from "../reports/replay.ts";
import { seconds } from "../wording.ts";
import type { App, ScreenEvent } from "./app.ts";
import { drawPage, drawTooSmall, type Look } from "./draw.ts";
import type { Frame } from "./frame.ts";
import { isTooSmall, type Layout, layOut, type Scroll } from "./layout.ts";

export interface ReplayState {
  readonly record: GameRecord;
  readonly look: Look;
  readonly window: Size;
  /** How many moves have been played. */
  readonly played: number;
  readonly isRunning: boolean;
  readonly scroll: Scroll;
  /** What is said of the last move played, and the cells pointed at. */
  readonly comment: { readonly text: string; readonly marks: readonly Cell[] };
  readonly hasQuit: boolean;
}

const KEYS = [
  "h/l step",
  "Space play",
  "q quit",
  "g next guess",
  "0 start",
  "e end",
];
/** A replay keeps the game's pace, but neither blurs nor drags. */
const MIN_DELAY_MS = 60, MAX_DELAY_MS = 1500;

export function initialReplay(
  record: GameRecord,
  look: Look,
  window: Size,
): ReplayState {
  const scroll = { row: 0, col: 0 };
  const comment = commentOn(record, 0);
  return {
    record,
    look,
    window,
    played: 0,
    isRunning: false,
    scroll,
    comment,
    hasQuit: false,
  };
}

/** Steps or plays through a game, with the coach's word on each move. */
export const replayApp: App<ReplayState> = {
  update(before: ReplayState, event: ScreenEvent): ReplayState {
    const state = react(before, event);
    return isTooSmall(state.window)
      ? state
      : { ...state, scroll: layoutOf(state).scroll };
  },

  render(state: ReplayState): Frame {
    const { record, played, window } = state;
    if (isTooSmall(window)) return drawTooSmall(window);
    const last = record.moves[played - 1];
    const status = `Move ${played} of ${record.moves.length}  ${
      seconds(last?.at ?? 0)
    }`;
    const picture = {
      game: gameAfter(record, played),
      cursor: last?.cell,
      marks: state.comment.marks,
    };
    return drawPage(window, layoutOf(state), status, picture, state.look);
  },

  nextTick(
    { record: { moves }, played, isRunning }: ReplayState,
  ): number | undefined {
    if (!isRunning) return undefined;
    const gap = moves[played].at - (moves[played - 1]?.at ?? 0);
    return Math.max(MIN_DELAY_MS, Math.min(gap, MAX_DELAY_MS));
  },
};

function react(state: ReplayState, event: ScreenEvent): ReplayState {
  const { played, record } = state;
  if (event.kind === "resize") return { ...state, window: event.window };
  if (event.kind === "tick") return seek(state, played + 1, true);
  if (event.kind === "click") {
    return seek(state, played + (event.button === "right" ? -1 : 1));
  }
  const is = (keys: string): boolean => keys.split(" ").includes(event.key);
  if (is("q interrupt")) return { ...state, hasQuit: true };
  if (is("right l d down j s enter")) return seek(state, played + 1);
  if (is("left h a up k w")) return seek(state, played - 1);
  if (is("home 0")) return seek(state, 0);
  if (is("end e")) return seek(state, Infinity);
  if (is("g tab")) return seek(state, nextGuess(record, played) + 1);
  if (!is("space p")) return state;
  return seek(
    state,
    played === record.moves.length ? 0 : played,
    !state.isRunning,
  );
}

function seek(
  state: ReplayState,
  count: number,
  keepsRunning = false,
): ReplayState {
  const { record } = state;
  const played = Math.max(0, Math.min(count, record.moves.length));
  const isRunning = keepsRunning && played < record.moves.length;
  return { ...state, played, isRunning, comment: commentOn(record, played) };
}

function nextGuess(record: GameRecord, from: number): number {
  let index = from;
  for (; index < record.moves.length; index++) {
    const kind = reviewMove(record, index)?.judgement.kind;
    if (kind === "needed" || kind === "needless") break;
  }
  return index;
}

function commentOn(record: GameRecord, played: number): ReplayState["comment"] {
  if (played === 0) return { text: outcomeText(record), marks: [] };
  const reviewed = reviewMove(record, played - 1);
  const verdict = reviewed
    ? `: ${judgementText(reviewed, (cell) => cellName(record.field, cell))}`
    : "";
  const end = played === record.moves.length ? `\n${outcomeText(record)}` : "";
  const judgement = reviewed?.judgement;
  return {
    text: moveText(record, record.moves[played - 1]) + verdict + end,
    marks: judgement?.kind === "needless" ? [judgement.safe.cell] : [],
  };
}

function layoutOf(
  { record, played, window, scroll, comment }: ReplayState,
): Layout {
  const focus = record.moves[played - 1]?.cell ?? centreOf(record.field);
  return layOut({
    window,
    board: record.field,
    focus,
    scroll,
    message: comment.text,
    keys: KEYS,
  });
}
