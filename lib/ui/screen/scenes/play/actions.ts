import {
  type Intent,
  isInProgress,
  recordOf,
  restart,
} from "../../../../session/mod.ts";
import { cursorOf } from "../../controls/cursor.ts";
import { dealNewGame, isPlaying, replaceGame } from "../../current_game.ts";
import type { ActionHandler, SceneActions } from "../../scene.ts";
import { back, openScene, say, show, withEffects } from "../../state.ts";
import { applyIntent, toggleOdds } from "./moves.ts";
import type { PlayScene } from "./state.ts";
import { layoutOf } from "./view.ts";

type PlayHandler = ActionHandler<PlayScene>;

const CURSOR = cursorOf(({ session }: PlayScene) => session.game, layoutOf);

const isOver = (scene: PlayScene): boolean => !isPlaying(scene);

/** Sends an intent for the cell under the cursor, or for the cell that was clicked. */
function onCell(kind: "open" | "mark" | "mouse-chord"): PlayHandler {
  return (before, app, clicked) => {
    const isClick = clicked !== undefined;
    const scene = isClick ? CURSOR.moved(before, app, clicked, 0) : before;
    const { questionMarks } = app.settings, cell = scene.cursor;
    const next = applyIntent(scene, app, { kind, cell, questionMarks });
    // Fast players make many clicks that do nothing, so those get no message.
    return isClick && isInProgress(before.session) ? say(next, "") : next;
  };
}

/**
 * One stray key or click must not cost a game, so the action must be asked for
 * twice.
 */
function confirmed(name: string, key: string, run: PlayHandler): PlayHandler {
  return (scene, app) =>
    isInProgress(scene.session) && app.confirming !== name
      ? say(
        { ...app, confirming: name },
        `Press ${key} again to give up this game. It counts as a loss.`,
      )
      : run(scene, app);
}

function send(intent: Intent): PlayHandler {
  return (scene, app) => applyIntent(scene, app, intent);
}

/** The buttons and the help list the actions in this order. */
export const PLAY_ACTIONS: SceneActions<PlayScene> = {
  ...CURSOR.actions,
  open: {
    keys: "enter",
    keysText: "Space, Enter, click",
    help: "Open a cell, or around a satisfied number",
    when: isPlaying,
    run: onCell("open"),
  },
  space: {
    keys: "space",
    when: isPlaying,
    run(scene, app) {
      const isHidden = scene.session.game.cells[scene.cursor] < 0;
      const flags = app.settings.space === "flag" && isHidden &&
        isInProgress(scene.session);
      return onCell(flags ? "mark" : "open")(scene, app);
    },
  },
  flag: {
    keys: "f",
    keysText: "f, right click",
    help: "Flag or unflag",
    when: isPlaying,
    run: onCell("mark"),
  },
  chord: { when: isPlaying, run: onCell("mouse-chord") },
  hint: {
    keys: "t",
    label: "hint",
    help: "Hint; again for the next step",
    when: isPlaying,
    run: send({ kind: "hint" }),
  },
  odds: {
    keys: "o",
    label: "odds",
    help: "Show or hide the odds",
    when: isPlaying,
    run: toggleOdds,
  },
  new: {
    keys: "n",
    label: "new",
    help: "New game",
    run: confirmed(
      "new",
      "n",
      ({ session }, app) =>
        dealNewGame(app, session.game.field, session.mode, session.deal?.logic),
    ),
  },
  retry: {
    keys: "r",
    label: "retry",
    help: "Try this board again",
    run: confirmed(
      "retry",
      "r",
      ({ session }, app) => replaceGame(app, { session: restart(session) }),
    ),
  },
  review: {
    keys: "t",
    label: "review",
    help: "At the end: review the moments that mattered",
    when: isOver,
    run: ({ session }, app) =>
      openScene(app, {
        kind: "review",
        record: recordOf(session),
        mode: session.mode,
      }),
  },
  replay: {
    keys: "p",
    label: "replay",
    help: "At the end: watch the replay",
    when: isOver,
    run: ({ session }, app) =>
      openScene(app, {
        kind: "replay",
        record: recordOf(session),
        mode: session.mode,
        isRunning: true,
      }),
  },
  undo: {
    keys: "u undo",
    label: "undo",
    help: "Undo, after a loss too",
    run: send({ kind: "undo" }),
  },
  redo: { keys: "y redo", help: "Redo", run: send({ kind: "redo" }) },
  pause: {
    keys: "p",
    label: "pause",
    help: "Pause",
    when: isPlaying,
    run: (scene, app) =>
      withEffects(show(app, { ...scene, isPaused: true }), {
        kind: "save",
        session: scene.session,
      }),
  },
  level: {
    keys: "v",
    label: "level",
    help: "Change the level or the mode",
    run: ({ session }, app) =>
      openScene(app, {
        kind: "new-game",
        level: session.game.field,
        mode: session.mode,
      }),
  },
  watch: {
    keys: "g",
    label: "watch",
    help: "Watch the automatic player",
    when: isPlaying,
    run: (scene) => ({ ...scene, isWatching: true, hint: [] }),
  },
  copy: {
    keys: "c",
    label: "copy",
    help: "Show the position as text, to copy for analyze",
    when: isPlaying,
    run: ({ session }, app) =>
      openScene(app, { kind: "position", game: session.game }),
  },
  back: {
    keys: "escape m",
    keysText: "Esc, m",
    label: "home",
    help: "Go to the home screen; the game waits",
    run: (scene, app) => ({ ...back(app), parked: scene }),
  },
};
