import { PATTERNS } from "../../coach/mod.ts";
import { now, randomSeed, stdout, timestamp } from "../../platform/mod.ts";
import { hasTerminal } from "../../platform/screen/mod.ts";
import { Drill, type PlayerData, type Topic } from "../../session/mod.ts";
import { listOf } from "../../text/mod.ts";
import {
  COURSE,
  coursePlace,
  noMistakesText,
  progressLines,
} from "../../ui/coach/mod.ts";
import {
  runLineCourse,
  runLineDrill,
  runLineTimedDrill,
} from "../../ui/menu/mod.ts";
import { questionJson } from "../../ui/reports/mod.ts";
import type { Route } from "../../ui/screen/mod.ts";
import { type Command, tell } from "../command.ts";
import { choiceFlag, type Flags, integerFlag, switchFlag } from "../flags.ts";
import { runApp } from "../full_screen_app.ts";
import { seedFlag } from "../shared_flags/board.ts";
import {
  ECHO_FLAG,
  PROCESS_HOST,
  terminalFrom,
} from "../shared_flags/line_game.ts";
import { APP_FLAGS, playerDataFrom } from "../shared_flags/play.ts";

const JSON_COUNT = 10;

const FLAGS = {
  course: switchFlag(
    "Take short lessons for new players. You continue where you stopped.",
  ),
  lesson: integerFlag(
    "N",
    `Start the course at lesson N, from 1 to ${COURSE.length}.`,
    1,
    COURSE.length,
  ),
  timed: switchFlag(
    "Solve as many positions as you can in three minutes.",
  ),
  pattern: choiceFlag(
    "NAME",
    `Practise only one pattern: ${listOf(PATTERNS, "or")}. Without ` +
      "this flag you get all of them, and your weakest one most often.",
    PATTERNS,
  ),
  mistakes: switchFlag(
    "Practise the positions from your own games where you missed a safe cell.",
  ),
  seed: seedFlag("Any whole number. The same seed gives the same positions."),
  count: integerFlag("N", "Stop after N positions.", 1, 1e9),
  lines: switchFlag(
    "Do not use the full screen. Print each position, and read a " +
      "typed move, as the menu command does.",
  ),
  json: switchFlag(
    "Only print the positions and their answers, as JSON. It prints " +
      `${JSON_COUNT} of them, unless you give --count.`,
  ),
  ...ECHO_FLAG,
  ...APP_FLAGS,
};

export const command: Command<typeof FLAGS> = {
  usage: "drill [FLAGS]",
  about: "Trains you to find safe cells. It shows you a position, and you " +
    "open a cell that is certainly safe. A pattern is a group of " +
    "numbers that always gives the same answer, such as 1-2-1.",
  flags: FLAGS,
  maxOperands: 0,
  examples: [
    ["Learn the game from the start", "$0 drill --course"],
    ["Practise one pattern", "$0 drill --pattern 1-2-1"],
    ["Practise the mistakes from your own games", "$0 drill --mistakes"],
  ],
  async run(flags: Flags<typeof FLAGS>): Promise<void> {
    for (const flag of ["course", "lesson"] as const) {
      flags.forbidTogether(flag, ["pattern", "mistakes", "json", "timed"]);
    }
    flags.forbidTogether("timed", ["pattern", "mistakes", "json", "count"]);
    flags.forbidTogether("mistakes", ["pattern"]);
    const playerData = playerDataFrom(flags);
    await playerData.loadRecords();
    if (hasTerminal() && !flags.has("lines", "json")) {
      const chosen = routesFrom(flags, playerData);
      return runApp(flags, playerData, { kind: "drills" }, ...chosen);
    }
    await runInLines(flags, playerData);
    const warning = playerData.takeWarning();
    if (warning) tell(warning);
  },
};

function topicFrom(flags: Flags<typeof FLAGS>): Topic {
  return flags.get("pattern") ?? (flags.has("mistakes") ? "mistakes" : "mixed");
}

/** Gives the index of the lesson at which the course starts. */
function lessonFrom(
  flags: Flags<typeof FLAGS>,
  { progress }: PlayerData,
): number {
  const number = flags.get("lesson");
  return number === undefined ? coursePlace(progress).next : number - 1;
}

/** Without a flag that chooses a drill, the app opens on the list of drills. */
function routesFrom(
  flags: Flags<typeof FLAGS>,
  playerData: PlayerData,
): Route[] {
  const seed = flags.get("seed"), count = flags.get("count");
  if (flags.has("course", "lesson")) {
    return [{ kind: "exercise", lesson: lessonFrom(flags, playerData) }];
  }
  if (flags.has("timed")) return [{ kind: "timed", seed }];
  return flags.has("pattern", "mistakes", "seed", "count")
    ? [{ kind: "drill", topic: topicFrom(flags), seed, count }]
    : [];
}

async function runInLines(
  flags: Flags<typeof FLAGS>,
  playerData: PlayerData,
): Promise<void> {
  const terminal = terminalFrom(flags, PROCESS_HOST);
  const seed = flags.get("seed") ?? randomSeed(), count = flags.get("count");
  if (flags.has("course", "lesson")) {
    return runLineCourse(terminal, playerData, lessonFrom(flags, playerData));
  }
  if (flags.has("timed")) {
    const isSeeded = flags.has("seed");
    return runLineTimedDrill(terminal, playerData, { seed, isSeeded }, now);
  }
  const drill = new Drill(topicFrom(flags), playerData, seed, timestamp);
  if (flags.has("json")) {
    for (const question of drill.take(count ?? JSON_COUNT)) {
      stdout.write(`${questionJson(question)}\n`);
    }
    return;
  }
  const asked = await runLineDrill(drill, count ?? Infinity, terminal, now);
  const lines = asked > 0
    ? ["", ...progressLines(playerData.progress)]
    : [noMistakesText(playerData.progress)];
  stdout.write(`${lines.join("\n")}\n`);
}
