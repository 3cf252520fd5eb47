import {
  type Cell,
  cellAt,
  coordinatesOf,
  neighbours,
} from "../../../../board/grid.ts";
import { HIDDEN } from "../../../../board/view.ts";
import { clamp } from "../../frame.ts";
import type { Actions } from "../../scene.ts";
import { type AppState, say } from "../../state.ts";
import { scrollTo } from "../../widgets/board_layout.ts";
import type { PlayScene } from "./state.ts";
import { layoutOf } from "./view.ts";

/** A key scrolls one cell ahead. A click does not: the board would slide away. */
export function withCursor(
  scene: PlayScene,
  app: AppState,
  cursor: Cell,
  margin = 1,
): PlayScene {
  return {
    ...scene,
    cursor,
    scroll: scrollTo(layoutOf(scene, app), cursor, margin),
  };
}

const step =
  (down: number, right: number) => (scene: PlayScene, app: AppState) => {
    const { field } = scene.session.game;
    const [row, col] = coordinatesOf(field, scene.cursor);
    return withCursor(
      scene,
      app,
      cellAt(
        field,
        clamp(row + down, 0, field.rows - 1),
        clamp(col + right, 0, field.cols - 1),
      ),
    );
  };

export const CURSOR_ACTIONS: Actions<PlayScene> = {
  up: {
    keys: "up k w",
    keysText: "Arrows, hjkl, wasd",
    help: "Move; Home, End, PgUp and PgDn jump to an edge",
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
    run: (scene, app, cell = scene.cursor) => withCursor(scene, app, cell),
  },
  unsolved: {
    keys: "tab e",
    keysText: "Tab, e",
    help: "Jump to the next unsolved cell beside a number",
    run(scene, app) {
      const { cells, field } = scene.session.game;
      for (let ahead = 1; ahead <= cells.length; ahead++) {
        const cursor = (scene.cursor + ahead) % cells.length;
        if (cells[cursor] !== HIDDEN) continue;
        if (neighbours(field, cursor).some((cell) => cells[cell] >= 0)) {
          return withCursor(scene, app, cursor);
        }
      }
      return say(app, "No unsolved cell touches a number.");
    },
  },
};
