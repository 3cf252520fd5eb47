// A person's games: the clock, undo, saves, records and drills. A front end
// plays through `step`, so the functions that it is built from are not exported.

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
export { Insights, type LevelInsights, MAX_INSIGHT_CELLS } from "./insights.ts";
export { forgivesGuesses, type Mode, MODE_NAMES, MODES } from "./modes.ts";
export { PlayerData } from "./player_data.ts";
export {
  type BestTime,
  type LevelStatistics,
  type Records,
  Statistics,
} from "./records.ts";
export { parseSave } from "./save_format.ts";
export {
  type Deal,
  dealtSession,
  fixedSession,
  hasBegun,
  isInProgress,
  recordOf,
  restart,
  searchBefore,
  type Session,
  sessionAt,
  stillCounts,
  withTime,
} from "./session.ts";
export {
  cycle,
  SETTING_ROWS,
  type Settings,
  THEME_NAMES,
  type ThemeName,
} from "./settings.ts";
export {
  type Intent,
  needsSecondPress,
  type SessionEffect,
  step,
} from "./step.ts";
export { type Folder, type Save, Store } from "./store.ts";
