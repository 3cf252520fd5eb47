import type { Game } from "../../../game/mod.ts";
import { isInProgress } from "../../../session/mod.ts";
import { boxedBoard } from "../../boxed_board.ts";
import { PROMPT_SYMBOLS, symbolOf } from "../../symbols.ts";
import { wrap } from "../../wrap.ts";
import { currentGame } from "../current_game.ts";
import type { SceneType } from "../scene.ts";
import { back, withEffects } from "../state.ts";

declare module "../scene.ts" {
  interface Routes {
    position: unknown;
  }
}

interface PositionScene {
  readonly kind: "position";
}

const AUTOSAVE_CHECK_MS = 1000;
const MOST_CELLS = 50_000;

function linesOf({ field, cells, flags }: Game): string[] {
  const board = boxedBoard(
    field,
    (cell) => symbolOf(cells[cell], PROMPT_SYMBOLS, false),
  );
  return `${board}Mines left: ${field.mines - flags}`.split("\n");
}

/** Shows the position as the prompt game prints it, because `analyze` can read that. */
export const POSITION: SceneType<PositionScene> = {
  create: (route) => route,
  actions: {},
  intercept: (_, app) => back(app),
  showsSceneBehind: true,
  // The game's clock runs on, so its save must be kept up to date.
  nextTick: () => AUTOSAVE_CHECK_MS,
  tick: (_, app) =>
    withEffects(app, { kind: "autosave", session: currentGame(app)!.session }),
  view(_, app, { frame }) {
    const { session } = currentGame(app)!, { game } = session;
    const { rows, cols } = game.field;
    const clock = isInProgress(session) ? " The clock is running." : "";
    // Writing out a huge board takes long, and no window could show it.
    const lines = rows * cols > MOST_CELLS ? [] : linesOf(game);
    const width = Math.max(...lines.map(({ length }) => length));
    const fits = lines.length > 0 && width <= frame.cols &&
      lines.length < frame.rows;
    const advice = fits
      ? `Hold Shift and select the board. Paste it into "${app.host.command} analyze".`
      : lines.length === 0
      ? "This position is too large for a window."
      : `This position needs a window of ${width}x${lines.length + 1}.`;
    [
      ...fits ? lines : [],
      ...wrap(`${advice}${clock} Press any key to go back.`, frame.cols - 1),
    ]
      .forEach((line, row) => frame.put(row, 0, line));
    frame.zone({ row: 0, col: 0, ...app.window }, { action: "back" });
  },
};
