import {
  type Cell,
  cellAt,
  coordinatesOf,
  HIDDEN,
  neighbours,
} from "../../../board/mod.ts";
import type { Game } from "../../../game/mod.ts";
import { clamp, type Place } from "../frame.ts";
import type { ActionHandler, AppState, Scene, SceneActions } from "../scene.ts";
import { say } from "../state.ts";
import { type BoardLayout, scrollTo } from "../widgets/board_layout.ts";

type BoardScene = Scene & { readonly cursor: Cell; readonly scroll?: Place };

/** The cursor of a scene in which a board is played. */
export interface Cursor<S> {
  readonly actions: SceneActions<S>;
  /**
   * Moves the cursor. A key scrolls one cell ahead, but a click does not, or
   * the board would slide from under the mouse.
   */
  moved(scene: S, app: AppState, cursor: Cell, margin?: number): S;
}

export function cursorOf<S extends BoardScene>(
  gameOf: (scene: S) => Game,
  layoutOf: (scene: S, app: AppState) => BoardLayout,
): Cursor<S> {
  const moved: Cursor<S>["moved"] = (scene, app, cursor, margin = 1) => (
    { ...scene, cursor, scroll: scrollTo(layoutOf(scene, app), cursor, margin) }
  );
  const step =
    (down: number, right: number): ActionHandler<S> => (scene, app) => {
      const { field } = gameOf(scene),
        [row, col] = coordinatesOf(field, scene.cursor);
      return moved(
        scene,
        app,
        cellAt(
          field,
          clamp(row + down, 0, field.rows - 1),
          clamp(col + right, 0, field.cols - 1),
        ),
      );
    };
  const actions: SceneActions<S> = {
    up: {
      keys: "up k w",
      keysText: "Arrows, hjkl, wasd",
      help: "Move (Home, End, PgUp and PgDn jump to an edge)",
      run: step(-1, 0),
    },
    down: { keys: "down j s", run: step(1, 0) },
    left: { keys: "left h a", run: step(0, -1) },
    right: { keys: "right l d", run: step(0, 1) },
    top: { keys: "page-up", run: step(-Infinity, 0) },
    bottom: { keys: "page-down", run: step(Infinity, 0) },
    leftmost: { keys: "home", run: step(0, -Infinity) },
    rightmost: { keys: "end", run: step(0, Infinity) },
    scroll: {
      run: (scene, app, cell = scene.cursor) => moved(scene, app, cell),
    },
    unsolved: {
      keys: "tab e",
      keysText: "Tab, e",
      help: "Jump to the next unsolved cell beside a number",
      run(scene, app) {
        const { cells, field } = gameOf(scene);
        for (let ahead = 1; ahead <= cells.length; ahead++) {
          const cursor = (scene.cursor + ahead) % cells.length;
          if (cells[cursor] !== HIDDEN) continue;
          if (neighbours(field, cursor).some((cell) => cells[cell] >= 0)) {
            return moved(scene, app, cursor);
          }
        }
        return say(app, "No unsolved cell touches a number.");
      },
    },
  };
  return { actions, moved };
}
