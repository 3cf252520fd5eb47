// The table of scenes. Each row gives a scene the name by which others open it.

export { BEST_TIMES as "best-times" } from "./best_times.ts";
export { CODE as "code" } from "./code.ts";
export { DAILY as "daily" } from "./daily.ts";
export { DRILLS as "drills" } from "./drills.ts";
export { DRILL as "drill", EXERCISE as "exercise" } from "./exercise/scene.ts";
export { EXPORT as "export" } from "./export.ts";
export { FIGURES as "figures" } from "./figures.ts";
export { HELP as "help" } from "./help.ts";
export { HOME as "home" } from "./home.ts";
export { INSIGHTS as "insights" } from "./insights.ts";
export { LESSONS as "lessons" } from "./lessons.ts";
export { NEW_GAME as "new-game" } from "./new_game.ts";
export { PAST_GAMES as "past-games" } from "./past_games.ts";
export { PLAY as "play" } from "./play/scene.ts";
export { POSITION as "position" } from "./position.ts";
export { RECORDS as "records" } from "./records.ts";
export { REPLAY as "replay" } from "./replay/scene.ts";
export { REVIEW as "review" } from "./review.ts";
export { SETTINGS as "settings" } from "./settings.ts";
export { TIMED as "timed" } from "./timed/scene.ts";
