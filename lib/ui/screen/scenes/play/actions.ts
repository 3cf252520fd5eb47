import {
  type Intent,
  isInProgress,
  needsSecondPress,
  recordOf,
  restart,
} from "../../../../session/mod.ts";
import { HELP_COST } from "../../../wording.ts";
import { keyText } from "../../actions.ts";
import { cursorOf } from "../../controls/cursor.ts";
import {
  dealAgain,
  dealAtOnce,
  isPlaying,
  replaceGame,
} from "../../current_game.ts";
import type { ActionHandler, SceneActions } from "../../scene.ts";
import { back, openScene, say, show, withEffects } from "../../state.ts";
import { applyIntent, toggleOdds } from "./moves.ts";
import type { PlayScene } from "./state.ts";
import { layoutOf } from "./view.ts";

type PlayHandler = ActionHandler<PlayScene>;

/** A player needs about this long to see that the game has ended. */
const REACTION_MS = 400;
/** A key that is held down repeats faster than this, and a finger does not. */
const KEY_REPEAT_MS = 100;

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

/** Asks for a second press of an action's key, if there is a `warning` to give. */
function confirmed(
  name: string,
  warning: (scene: PlayScene) => string | false,
  run: PlayHandler,
): PlayHandler {
  return (scene, app) => {
    const text = app.confirming !== name && warning(scene);
    if (!text) return run(scene, { ...app, confirming: undefined });
    const key = keyText(PLAY_ACTIONS[name]);
    return say({ ...app, confirming: name }, `Press ${key} again ${text}`);
  };
}

/** One stray key or click must not cost a game. */
function givingUp(name: string, run: PlayHandler): PlayHandler {
  const warning = "to give up this game. It counts as a loss.";
  return confirmed(
    name,
    ({ session }) => isInProgress(session) && warning,
    run,
  );
}

/** Nor must it cost a record, or the day's only try. */
function helping(
  name: string,
  purpose: string,
  intent: Intent,
  run = send(intent),
): PlayHandler {
  const warning = `${purpose}. ${HELP_COST}`;
  return confirmed(
    name,
    ({ session }) => needsSecondPress(session, intent) && warning,
    run,
  );
}

/**
 * Deals a new game, unless this Space was meant for the game that has just
 * ended. That is so if it comes soon after the end, or if the key is held down.
 */
const dealAfterEnd: PlayHandler = (scene, app) => {
  const { at, spaceAt = -Infinity } = scene.ending ?? { at: -Infinity };
  return app.now - at < REACTION_MS || app.now - spaceAt < KEY_REPEAT_MS
    ? { ...scene, ending: { ...scene.ending!, spaceAt: app.now } }
    : dealAgain(app);
};

function send(intent: Intent): PlayHandler {
  return (scene, app) => applyIntent(scene, app, intent);
}

/** The buttons and the help list the actions in this order. */
export const PLAY_ACTIONS: SceneActions<PlayScene> = {
  ...CURSOR.actions,
  open: {
    keys: "enter",
    keysText: "Space, Enter, click",
    help: "Open a cell, or the cells around a number (chord)",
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
    help: "Place or remove a flag",
    when: isPlaying,
    run: onCell("mark"),
  },
  chord: { when: isPlaying, run: onCell("mouse-chord") },
  hint: {
    keys: "t",
    label: "hint",
    help: "Show a hint; press again for its next step",
    when: isPlaying,
    run: helping("hint", "for a hint", { kind: "hint" }),
  },
  odds: {
    keys: "o",
    label: "odds",
    help: "Show or hide the odds (each cell's risk of a mine)",
    when: isPlaying,
    run: helping("odds", "for the odds", { kind: "take-help" }, toggleOdds),
  },
  new: {
    keys: "n",
    label: "new",
    help: "Start a new game",
    run: givingUp("new", (_, app) => dealAgain(app)),
  },
  deal: {
    keys: "f2",
    keysText: "F2, the face",
    help: "Start a new game at once (after a game, Space too)",
    run: (_, app) => dealAtOnce(app),
  },
  next: { keys: "space", when: isOver, run: dealAfterEnd },
  retry: {
    keys: "r",
    label: "retry",
    help: "Try this board again",
    run: givingUp(
      "retry",
      ({ session }, app) => replaceGame(app, { session: restart(session) }),
    ),
  },
  review: {
    keys: "t",
    label: "review",
    help: "After a game: review its most important moves",
    when: isOver,
    run: ({ session }, app) =>
      openScene(app, {
        kind: "review",
        record: recordOf(session),
        mode: session.mode,
      }),
  },
  replay: {
    keys: "b",
    label: "replay",
    help: "After a game: watch the replay",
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
    help: "Undo a move, even one that hit a mine",
    run: helping("undo", "to undo", { kind: "undo" }),
  },
  redo: { keys: "y redo", help: "Redo a move", run: send({ kind: "redo" }) },
  pause: {
    keys: "p",
    label: "pause",
    help: "Pause the game",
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
    run: helping(
      "watch",
      "to let the computer play",
      { kind: "take-help" },
      (scene, app) =>
        applyIntent({ ...scene, isWatching: true, hint: [] }, app, {
          kind: "take-help",
        }),
    ),
  },
  copy: {
    keys: "c",
    label: "copy",
    help: "Show the board as text that you can copy",
    when: isPlaying,
    run: (_, app) => openScene(app, { kind: "position" }),
  },
  back: {
    keys: "escape m",
    keysText: "Esc, m",
    label: "home",
    help: "Go to the home screen; you can continue later",
    run: (scene, app) => ({ ...back(app), parked: scene }),
  },
};
