// A person's games: the clock, undo, saves, records and drills.

export { makeCode, parseCode } from "./board_code.ts";
export {
  type Daily,
  DAILY_LEVELS,
  DAILY_MODE,
  dayAfter,
  dayOf,
  isDay,
  isTryAt,
} from "./daily.ts";
export { Drill, type Question, type Topic } from "./drill.ts";
export type { GameResult } from "./history.ts";
export { PlayerData } from "./player_data.ts";
export { forgivesGuesses, type Mode, MODE_NAMES, MODES } from "./modes.ts";
export { redo, restart, sessionAt, undo } from "./rewind.ts";
export { parseSave } from "./save_format.ts";
export {
  type Deal,
  dealtSession,
  fixedSession,
  hasBegun,
  isInProgress,
  recordOf,
  searchBefore,
  type Session,
  withHelp,
  withMove,
  withQuestionStep,
  withTime,
  withWasted,
} from "./session.ts";
export {
  type Settings,
  SPACE_ACTIONS,
  THEME_NAMES,
  type ThemeName,
} from "./settings.ts";
export { type LevelStatistics, Statistics } from "./statistics.ts";
export { type Folder, type Save, Store } from "./store.ts";
