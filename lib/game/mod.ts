// The rules, the moves, and the log of a game.

export {
  type Draft,
  type Game,
  isSatisfied,
  type Move,
  MOVE_KINDS,
  newGame,
  type Outcome,
  play,
  playAll,
  playInPlace,
  type Refusal,
  targetsOf,
  toggleFlag,
  viewOf,
} from "./game.ts";
export type { GameOrigin } from "./origin.ts";
export {
  durationOf,
  gameAfter,
  type GameRecord,
  type TimedMove,
  untilGameEnds,
} from "./record.ts";
export {
  CLASSIC_RULES,
  COURSEWORK_RULES,
  REVEAL_RULES,
  type Rules,
  WIN_RULES,
} from "./rules.ts";
