import type { Game } from "../../../game/mod.ts";
import { boxedBoard } from "../../boxed_board.ts";
import { PROMPT_SYMBOLS, symbolOf } from "../../symbols.ts";
import { wrap } from "../../wrap.ts";
import type { SceneType } from "../scene.ts";
import { back } from "../state.ts";

declare module "../scene.ts" {
  interface Routes {
    position: { game: Game };
  }
}

interface PositionScene {
  readonly kind: "position";
  readonly game: Game;
}

/** Shows the position as the prompt game prints it, because `analyze` can read that. */
export const POSITION: SceneType<PositionScene> = {
  create: (route) => route,
  actions: {},
  intercept: (_, app) => back(app),
  view({ game }, app, { frame }) {
    const board = boxedBoard(
      game.field,
      (cell) => symbolOf(game.cells[cell], PROMPT_SYMBOLS, false),
    );
    const lines = `${board}Mines left: ${game.field.mines - game.flags}`.split(
      "\n",
    );
    const width = Math.max(...lines.map(({ length }) => length));
    const fits = width <= frame.cols && lines.length < frame.rows;
    const advice = fits
      ? `Select with Shift held, and paste into "${app.host.command} analyze".`
      : `This position needs a window of ${width}x${lines.length + 1}.`;
    [
      ...fits ? lines : [],
      ...wrap(`${advice} Any key goes back.`, frame.cols - 1),
    ]
      .forEach((line, row) => frame.put(row, 0, line));
    frame.zone({ row: 0, col: 0, ...app.window }, { action: "back" });
  },
};
