import { LEVEL_NAMES, LEVELS } from "../../board/levels.ts";
import {
  redo,
  restart,
  type Session,
  undo,
  withTime,
} from "../../session/session.ts";
import {
  continueSearch,
  dealNewGame,
  flagCell,
  jumpToFrontier,
  moveCursor,
  nextHintStep,
  openCell,
  switchGame,
  toggleOverlay,
  watchOneMove,
  withSession,
} from "./actions.ts";
import type { App, ScreenEvent } from "./app.ts";
import type { Input } from "./decode.ts";
import { cellUnder, isTooSmall } from "./layout.ts";
import { layoutOf, render } from "./render.ts";
import { isBoardShown, isInProgress, type ScreenState } from "./state.ts";
import { helpPages } from "./texts.ts";

const WATCH_MS = 120;

type Action = (state: ScreenState) => ScreenState;

const whilePlaying = (action: Action): Action => (state) =>
  state.session.game.status === "playing" ? action(state) : state;

/** One stray key must not cost a game, so these are asked for twice. */
const confirmed = (key: string, action: Action): Action => (state) =>
  isInProgress(state) && state.confirming !== key
    ? {
      ...state,
      confirming: key,
      notice: `Press ${key} again to give up this game.`,
    }
    : action({ ...state, confirming: undefined });

const stepThrough =
  (step: (session: Session) => Session | undefined, name: string): Action =>
  (state) => {
    const session = step(state.session);
    return session
      ? withSession(state, session)
      : { ...state, notice: `Nothing to ${name}.` };
  };

const BINDINGS: readonly (readonly [string, Action])[] = [
  ["up k w", (state) => moveCursor(state, -1, 0)],
  ["down j s", (state) => moveCursor(state, 1, 0)],
  ["left h a", (state) => moveCursor(state, 0, -1)],
  ["right l d", (state) => moveCursor(state, 0, 1)],
  ["page-up", (state) => moveCursor(state, -Infinity, 0)],
  ["page-down", (state) => moveCursor(state, Infinity, 0)],
  ["home", (state) => moveCursor(state, 0, -Infinity)],
  ["end", (state) => moveCursor(state, 0, Infinity)],
  ["tab e", jumpToFrontier],
  ["space enter", whilePlaying(openCell)],
  ["f", whilePlaying(flagCell)],
  ["t", whilePlaying(nextHintStep)],
  ["o", whilePlaying(toggleOverlay)],
  ["g", whilePlaying((state) => ({ ...state, isWatching: true, hint: [] }))],
  ["u", stepThrough(undo, "undo")],
  ["y", stepThrough(redo, "redo")],
  ["p", (state) => ({ ...state, mode: "paused" })],
  ["?", (state) => ({ ...state, mode: "help", helpPage: 0 })],
  ["v", confirmed("v", (state) => ({ ...state, mode: "levels" }))],
  [
    "n",
    confirmed("n", (state) => dealNewGame(state, state.session.game.field)),
  ],
  ["r", confirmed("r", (state) => switchGame(state, restart(state.session)))],
];

const ACTIONS = new Map(
  BINDINGS.flatMap(([keys, action]) =>
    keys.split(" ").map((key) => [key, action])
  ),
);

/** The full-screen game. */
export const gameApp: App<ScreenState> = {
  render,

  update(before: ScreenState, event: ScreenEvent): ScreenState {
    const session = isBoardShown(before)
      ? withTime(before.session, event.now - before.now)
      : before.session;
    const state = react({ ...before, session, now: event.now }, event);
    return isBoardShown(state)
      ? { ...state, scroll: layoutOf(state).scroll }
      : state;
  },

  nextTick(state: ScreenState): number | undefined {
    if (!isBoardShown(state)) return undefined;
    if (state.waiting) return 0;
    if (state.isWatching) return WATCH_MS;
    return isInProgress(state)
      ? 1000 - state.session.elapsed % 1000
      : undefined;
  },
};

function react(state: ScreenState, event: ScreenEvent): ScreenState {
  if (event.kind === "resize") return { ...state, window: event.window };
  if (event.kind === "tick") {
    if (state.waiting) return continueSearch(state);
    return state.isWatching && isBoardShown(state)
      ? watchOneMove(state)
      : state;
  }
  const key = event.kind === "key" ? event.key : undefined;
  if (key === "q" || key === "interrupt") return { ...state, hasQuit: true };
  if (isTooSmall(state.window)) return state;
  if (state.isWatching || state.waiting) {
    return { ...state, isWatching: false, waiting: undefined, notice: "" };
  }
  if (state.mode !== "board") return leavePage(state, key);
  return onBoard(state, event);
}

function leavePage(state: ScreenState, key = ""): ScreenState {
  const helpPage = state.helpPage + 1;
  if (state.mode === "help" && helpPage < helpPages(state).length) {
    return { ...state, helpPage };
  }
  const back: ScreenState = { ...state, mode: "board" };
  if (state.mode !== "levels") return back;
  if (key === "g") return { ...state, noGuess: !state.noGuess };
  const name = LEVEL_NAMES[Number(key) - 1];
  return name ? dealNewGame(back, LEVELS[name]) : back;
}

function onBoard(before: ScreenState, input: Input): ScreenState {
  const state = { ...before, notice: "", confirming: undefined };
  if (input.kind === "key") {
    const confirming = before.confirming === input.key ? input.key : undefined;
    return ACTIONS.get(input.key)?.({ ...state, confirming }) ?? state;
  }
  const cursor = cellUnder(layoutOf(before), state.session.game.field, input);
  if (cursor === undefined) return state;
  const isHidden = state.session.game.cells[cursor] < 0;
  if (input.button === "middle" && isHidden) return { ...state, cursor };
  const action = input.button === "right" ? flagCell : openCell;
  return whilePlaying(action)({ ...state, cursor });
}
