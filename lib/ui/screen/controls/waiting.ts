import { LEVELS } from "../../../board/mod.ts";
import type { Pattern } from "../../../coach/mod.ts";
import { DAILY_LEVELS, DAILY_MODE } from "../../../session/mod.ts";
import { listOf, plural } from "../../../text/mod.ts";
import {
  adviceText,
  coursePlace,
  courseText,
  PATTERN_TITLES,
} from "../../coach/mod.ts";
import { capitalised } from "../../wording.ts";
import type { MenuItem } from "./menu.ts";
import type { Host } from "../scene.ts";
import { openScene } from "../state.ts";

// The rows of the home screen that say what is waiting for the player today.

/** A player who has won this many games does not need the course. */
const WINS_WITHOUT_COURSE = 3;

export function dailyItem(host: Host): MenuItem {
  const { daily } = host.records,
    day = host.today(),
    streak = daily.streak(day);
  const left = DAILY_LEVELS.filter((name) =>
    !daily.firstTry({ day, level: LEVELS[name], mode: DAILY_MODE })
  );
  const boards = left.length === DAILY_LEVELS.length
    ? `${left.length} boards to play`
    : left.length === 0
    ? `${DAILY_LEVELS.length} boards played; more at 00:00 UTC`
    : `${listOf(left.map(capitalised), "and")} to play`;
  const isAtStake = left.length > 0 && !daily.isWon(day);
  const today = isAtStake ? "win a board today to keep it" : boards;
  return {
    key: "d",
    label: "Daily",
    // A narrow window drops the last clause, so the streak comes first.
    detail: streak === 0
      ? boards
      : `Streak: ${plural(streak, "day")}; ${today}`,
    isWaiting: isAtStake,
    run: (app) => openScene(app, { kind: "daily" }),
  };
}

export function mistakesItem(host: Host): MenuItem {
  const due = host.progress.dueCards(host.timestamp()).length;
  const hasNew = host.insights.hasNewMistakes(host.progress);
  const again = `${plural(due, "position")} to try again`;
  return {
    key: "y",
    label: "Your mistakes",
    detail: due > 0
      ? again + (hasNew ? ", and new ones" : "")
      : hasNew
      ? "New ones, from your latest games"
      : "None to try again now",
    isWaiting: due > 0 || hasNew,
    run: (app) => openScene(app, { kind: "drill", topic: "mistakes" }),
  };
}

/**
 * The one thing to practise next. It is the course for a new player. After
 * that, the games decide, and until they can, the drills do.
 */
export function practiseItem(host: Host): MenuItem {
  const { progress, records, insights } = host, course = coursePlace(progress);
  const wins = records.statistics.levels.reduce((n, { wins }) => n + wins, 0);
  if (!course.isFinished && wins < WINS_WITHOUT_COURSE) {
    return {
      key: "e",
      label: "Course",
      detail: courseText(progress),
      isWaiting: true,
      run: (app) => openScene(app, { kind: "exercise", lesson: course.next }),
    };
  }
  const item = { key: "e", label: "Practise next", isWaiting: true };
  const drillOf = (topic: Pattern, detail: string): MenuItem => ({
    ...item,
    detail,
    run: (app) => openScene(app, { kind: "drill", topic }),
  });
  const [level] = insights.levels, { weakest } = progress;
  const advice = level && insights.of(level).practise;
  if (advice) return drillOf(advice.pattern, adviceText(advice));
  const record = progress.records.find(({ pattern }) => pattern === weakest);
  if (record && record.accuracy < 1) {
    const title = PATTERN_TITLES[record.pattern];
    return drillOf(record.pattern, `${title}: your weakest in the drills`);
  }
  const { best } = progress.timed;
  return {
    ...item,
    detail: `The three-minute drill${best ? `: beat your ${best}` : ""}`,
    run: (app) => openScene(app, { kind: "timed" }),
  };
}
