// The full-screen app.

export type { Depth } from "../palette/colour.ts";
export type { Display } from "../palette/theme.ts";
export type { App, ScreenEvent } from "./app.ts";
export { InputDecoder, type TerminalInput } from "./decode.ts";
export { Frame } from "./frame.ts";
export { initialState, screenApp } from "./main.ts";
export { repaint } from "./repaint.ts";
export { drillScene, lessonScene } from "./scenes/exercise/state.ts";
export type { Scene } from "./scenes/mod.ts";
export { farewellLines } from "./scenes/play/ending.ts";
export { playScene } from "./scenes/play/state.ts";
export { replayScene } from "./scenes/replay/state.ts";
export { currentGame } from "./state.ts";
