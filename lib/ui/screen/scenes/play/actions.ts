import {
  isInProgress,
  recordOf,
  redo,
  restart,
  type Session,
  undo,
} from "../../../../session/mod.ts";
import type { SceneAction, SceneActions } from "../../scene.ts";
import { type AppState, back, push, say } from "../../state.ts";
import { newGameScene } from "../new_game.ts";
import { replayScene } from "../replay/state.ts";
import { reviewScene } from "../review/state.ts";
import { nextHintStep, toggleOdds } from "./aids.ts";
import { CURSOR } from "./cursor.ts";
import { chordCell, flagCell, openCell, withSession } from "./moves.ts";
import {
  dealNewGame,
  isPlaying,
  type PlayScene,
  playScene,
  replaceGame,
} from "./state.ts";

type PlayHandler = SceneAction<PlayScene>["run"];
type CellMove = (scene: PlayScene, app: AppState) => AppState;

const isOver = (scene: PlayScene): boolean => !isPlaying(scene);

/** At the cursor, or at a clicked cell. The mouse is not told of idle clicks. */
function onCell(move: CellMove): PlayHandler {
  return (scene, app, cell) => {
    if (cell === undefined) return move(scene, app);
    const next = move(CURSOR.moved(scene, app, cell, 0), app);
    return isInProgress(scene.session) ? say(next, "") : next;
  };
}

/** One stray key or click must not cost a game, so these are asked for twice. */
function confirmed(name: string, key: string, run: PlayHandler): PlayHandler {
  return (scene, app) =>
    isInProgress(scene.session) && app.confirming !== name
      ? say(
        { ...app, confirming: name },
        `Press ${key} again to give up this game. It counts as a loss.`,
      )
      : run(scene, app);
}

function through(
  step: (session: Session) => Session | undefined,
  name: string,
): PlayHandler {
  return (scene, app) => {
    const session = step(scene.session);
    return session
      ? withSession(scene, app, session)
      : say(app, `Nothing to ${name}.`);
  };
}

/** In the order of the buttons and the help. */
export const PLAY_ACTIONS: SceneActions<PlayScene> = {
  ...CURSOR.actions,
  open: {
    keys: "enter",
    keysText: "Space, Enter, click",
    help: "Open a cell, or around a satisfied number",
    when: isPlaying,
    run: onCell(openCell),
  },
  space: {
    keys: "space",
    when: isPlaying,
    run(scene, app) {
      const isHidden = scene.session.game.cells[scene.cursor] < 0;
      const flags = app.settings.space === "flag" && isHidden &&
        isInProgress(scene.session);
      return (flags ? flagCell : openCell)(scene, app);
    },
  },
  flag: {
    keys: "f",
    keysText: "f, right click",
    help: "Flag or unflag",
    when: isPlaying,
    run: onCell(flagCell),
  },
  chord: { when: isPlaying, run: onCell(chordCell) },
  hint: {
    keys: "t",
    label: "hint",
    help: "Hint; again for the next step",
    when: isPlaying,
    run: nextHintStep,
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
      ({ session }, app) => replaceGame(app, playScene(restart(session))),
    ),
  },
  review: {
    keys: "t",
    label: "review",
    help: "At the end: review the moments that mattered",
    when: isOver,
    run: ({ session }, app) =>
      push(app, reviewScene(recordOf(session), session.mode)),
  },
  replay: {
    keys: "p",
    label: "replay",
    help: "At the end: watch the replay",
    when: isOver,
    run: ({ session }, app) =>
      push(app, {
        ...replayScene(recordOf(session), session.mode),
        isRunning: true,
      }),
  },
  undo: {
    keys: "u undo",
    label: "undo",
    help: "Undo, after a loss too",
    run: through(undo, "undo"),
  },
  redo: { keys: "y redo", help: "Redo", run: through(redo, "redo") },
  pause: {
    keys: "p",
    label: "pause",
    help: "Pause",
    when: isPlaying,
    run(scene, { host }) {
      host.playerData.saveOrRecord(scene.session);
      return { ...scene, isPaused: true };
    },
  },
  level: {
    keys: "v",
    label: "level",
    help: "Change the level or the mode",
    run: ({ session }, app) =>
      push(app, newGameScene(session.game.field, session.mode)),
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
      push(app, { kind: "position", game: session.game }),
  },
  back: {
    keys: "escape m",
    keysText: "Esc, m",
    label: "home",
    help: "Go to the home screen; the game waits",
    run: (scene, app) => ({ ...back(app), parked: scene }),
  },
};
