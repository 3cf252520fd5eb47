import { PATTERNS } from "../../coach/mod.ts";
import { now, randomSeed, stdout, timestamp } from "../../platform/mod.ts";
import { hasTerminal } from "../../platform/screen/mod.ts";
import { Drill, type Topic } from "../../session/mod.ts";
import { noMistakesText, progressLines } from "../../ui/coach/mod.ts";
import { runLineCourse, runLineDrill } from "../../ui/menu/mod.ts";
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
  course: switchFlag("Ten short lessons, for someone who has never played"),
  pattern: choiceFlag(
    "NAME",
    "One pattern; by default all, the weakest most often",
    PATTERNS,
  ),
  mistakes: switchFlag("The positions that you missed in your own games"),
  seed: seedFlag("The same seed gives the same positions"),
  count: integerFlag("N", "Stop after N positions", 1, 1e9),
  lines: switchFlag(
    "Ask in lines, as through a pipe, with the menu game's moves",
  ),
  json: switchFlag(
    `Print the positions and their answers (${JSON_COUNT} by default)`,
  ),
  ...ECHO_FLAG,
  ...APP_FLAGS,
};

export const command: Command<typeof FLAGS> = {
  usage: "drill [FLAGS]",
  about:
    `Practice positions, in which you open a cell that is certainly safe. Patterns:
${PATTERNS.join(", ")}.`,
  flags: FLAGS,
  maxOperands: 0,
  examples: [
    "$0 drill --course",
    "$0 drill --pattern 1-2-1",
    "$0 drill --mistakes",
  ],
  async run(flags: Flags<typeof FLAGS>): Promise<void> {
    flags.forbidTogether("course", ["pattern", "mistakes", "json"]);
    flags.forbidTogether("mistakes", ["pattern"]);
    const topic: Topic = flags.get("pattern") ??
      (flags.has("mistakes") ? "mistakes" : "mixed");
    const count = flags.get("count"),
      seed = flags.get("seed") ?? randomSeed();
    const terminal = terminalFrom(flags, PROCESS_HOST);
    const isFullScreen = hasTerminal() && !flags.has("lines", "json");
    if (flags.has("course") && !isFullScreen) return runLineCourse(terminal);
    const playerData = playerDataFrom(flags);
    await playerData.loadRecords();
    if (isFullScreen) {
      const isChosen = flags.has("pattern", "mistakes", "seed", "count");
      const chosen: Route[] = flags.has("course")
        ? [{ kind: "exercise", lesson: 0 }]
        : isChosen
        ? [{ kind: "drill", topic, seed, count }]
        : [];
      return runApp(flags, playerData, { kind: "drills" }, ...chosen);
    }
    const drill = new Drill(topic, playerData, seed, timestamp);
    if (flags.has("json")) printQuestions(drill, count ?? JSON_COUNT);
    else {
      const asked = await runLineDrill(drill, count ?? Infinity, terminal, now);
      const lines = asked > 0
        ? ["", ...progressLines(playerData.progress)]
        : [noMistakesText(playerData.progress)];
      stdout.write(`${lines.join("\n")}\n`);
    }
    const warning = playerData.takeWarning();
    if (warning) tell(warning);
  },
};

function printQuestions(drill: Drill, count: number): void {
  for (const question of drill.take(count)) {
    stdout.write(`${questionJson(question)}\n`);
  }
}
