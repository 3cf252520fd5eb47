// The full-screen app.

export {
  canShowWarning,
  nextTick,
  render,
  start,
  type Update,
  update,
} from "./app.ts";
export { currentGame } from "./current_game.ts";
export { GLYPH_QUESTION, InputDecoder, type TerminalInput } from "./decode.ts";
export type { Effect, Reply, ScreenEvent } from "./effects.ts";
export { Frame } from "./frame.ts";
export { JOB_TABLE } from "./job_table.ts";
export { repaint } from "./repaint.ts";
export type { AppState, Host, Job, Route } from "./scene.ts";
export { farewellLines } from "./scenes/play/ending.ts";
export type { Depth } from "../palette/colour.ts";
export type { Display } from "../palette/theme.ts";
