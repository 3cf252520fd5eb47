// The coursework game.

export { runPromptGame } from "./prompt_game.ts";
