export { InputError } from "./board/errors.ts";
export {
  type Cell,
  cellAt,
  coordinatesOf,
  neighbours,
  type Size,
} from "./board/grid.ts";
export { type Level, type LevelName, LEVELS } from "./board/levels.ts";
export { createMinefield, type Minefield } from "./board/minefield.ts";
export { FLAG, HIDDEN, type View } from "./board/view.ts";
export {
  type Game,
  type Move,
  newGame,
  type Outcome,
  play,
  type Refusal,
  viewOf,
} from "./game/game.ts";
export { CLASSIC_RULES, type Rules } from "./game/rules.ts";
export { generateMinefield, type GenerateOptions } from "./generate/place.ts";
export { makeMap, parseMap } from "./formats/map.ts";
