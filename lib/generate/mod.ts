// Seeded, no-guess and fair boards.

export { type Fairness, layoutFor } from "./fair.ts";
export { type Grade, grade } from "./logic_player.ts";
export {
  checkLevel,
  generateMinefield,
  type GenerateOptions,
  placeMines,
} from "./place.ts";
export {
  type Draw,
  GENERATOR_NAMES,
  GENERATORS,
  quickDraw,
  RNG_NAMES,
  type RngName,
  seededDraw,
} from "./rng.ts";
export {
  type BoardSearch,
  findMinefield,
  searchMinefield,
  type SearchOptions,
  type SearchRequest,
} from "./search.ts";
