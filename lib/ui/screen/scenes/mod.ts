import type { SceneType } from "../scene.ts";
import { CODE, type CodeScene } from "./code.ts";
import { DAILY, type DailyScene } from "./daily.ts";
import { DRILLS, type DrillsScene } from "./drills.ts";
import { EXERCISE } from "./exercise/scene.ts";
import { DRILL_SEARCH } from "./exercise/search.ts";
import type { ExerciseScene, SearchScene } from "./exercise/state.ts";
import { EXPORT, type ExportScene } from "./export.ts";
import { HELP, type HelpScene } from "./help.ts";
import { HOME, type HomeScene } from "./home.ts";
import { NEW_GAME, type NewGameScene } from "./new_game.ts";
import { PAST_GAMES, type PastGamesScene } from "./past_games.ts";
import { PLAY } from "./play/scene.ts";
import type { PlayScene } from "./play/state.ts";
import { POSITION, type PositionScene } from "./position.ts";
import { RECORDS, type RecordsScene } from "./records.ts";
import { REPLAY } from "./replay/scene.ts";
import type { ReplayScene } from "./replay/state.ts";
import { REVIEW } from "./review/scene.ts";
import type { ReviewScene } from "./review/state.ts";
import { SETTINGS, type SettingsScene } from "./settings.ts";

/** A new scene needs its file, a member here, and a row in `TYPES`. */
export type Scene =
  | CodeScene
  | DailyScene
  | DrillsScene
  | ExerciseScene
  | ExportScene
  | HelpScene
  | HomeScene
  | NewGameScene
  | PastGamesScene
  | PlayScene
  | PositionScene
  | RecordsScene
  | ReplayScene
  | ReviewScene
  | SearchScene
  | SettingsScene;

const TYPES: { [S in Scene as S["kind"]]: SceneType<S> } = {
  code: CODE,
  daily: DAILY,
  "drill-search": DRILL_SEARCH,
  drills: DRILLS,
  exercise: EXERCISE,
  export: EXPORT,
  help: HELP,
  home: HOME,
  "new-game": NEW_GAME,
  "past-games": PAST_GAMES,
  play: PLAY,
  position: POSITION,
  records: RECORDS,
  replay: REPLAY,
  review: REVIEW,
  settings: SETTINGS,
};

export function typeOf(scene: Scene): SceneType<Scene> {
  return TYPES[scene.kind] as SceneType<Scene>;
}
