import { coordinatesOf } from "../../board/mod.ts";
import { PATTERNS } from "../../coach/mod.ts";
import { makePosition } from "../../formats/mod.ts";
import { viewOf } from "../../game/mod.ts";
import { now, randomSeed, stdout, timestamp } from "../../platform/mod.ts";
import { hasTerminal } from "../../platform/screen/mod.ts";
import { Drill, type Question, type Topic } from "../../session/mod.ts";
import { analyze } from "../../solver/mod.ts";
import { noMistakesText, progressLines } from "../../ui/coach/mod.ts";
import { runLineCourse, runLineDrill } from "../../ui/menu/mod.ts";
import { drillScene, lessonScene } from "../../ui/screen/mod.ts";
import { seedFrom } from "../board_flags.ts";
import { type Command, tell } from "../command.ts";
import type { Flags } from "../flags.ts";
import { runApp } from "../full_screen_app.ts";
import { ECHO_FLAG, PROCESS_HOST, terminalFrom } from "../line_game.ts";
import { ASCII_FLAG, DATA_FLAG, playerDataFrom } from "../play_flags.ts";

const JSON_COUNT = 10;

export const command: Command = {
  usage: "drill [FLAGS]",
  about:
    `Practice positions, in which you open a cell that is certainly safe. Patterns:
${PATTERNS.join(", ")}.`,
  flags: {
    course: ["", "Ten short lessons, for someone who has never played"],
    pattern: ["NAME", "One pattern; by default all, the weakest most often"],
    mistakes: ["", "The positions that you missed in your own games"],
    seed: ["N", "The same seed gives the same positions"],
    count: ["N", "Stop after N positions"],
    lines: ["", "Ask in lines, as through a pipe, with the menu game's moves"],
    json: [
      "",
      `Print the positions and their answers (${JSON_COUNT} by default)`,
    ],
    ...ECHO_FLAG,
    ...ASCII_FLAG,
    ...DATA_FLAG,
  },
  maxOperands: 0,
  examples: [
    "$0 drill --course",
    "$0 drill --pattern 1-2-1",
    "$0 drill --mistakes",
  ],
  async run(flags: Flags): Promise<void> {
    flags.forbidTogether("course", ["pattern", "mistakes", "json"]);
    flags.forbidTogether("mistakes", ["pattern"]);
    const topic: Topic = flags.choice("pattern", PATTERNS) ??
      (flags.has("mistakes") ? "mistakes" : "mixed");
    const count = flags.integer("count", 1, 1e9),
      seed = seedFrom(flags) ?? randomSeed();
    const terminal = terminalFrom(flags, PROCESS_HOST);
    const isFullScreen = hasTerminal() && !flags.has("lines") &&
      !flags.has("json");
    if (flags.has("course") && !isFullScreen) return runLineCourse(terminal);
    const playerData = playerDataFrom(flags);
    await playerData.loadRecords();
    if (isFullScreen) {
      const host = { playerData, nextSeed: () => seed, timestamp };
      const isChosen = ["pattern", "mistakes", "seed", "count"].some((name) =>
        flags.has(name)
      );
      const chosen = flags.has("course")
        ? [lessonScene(0)]
        : isChosen
        ? [drillScene(topic, host, count)]
        : [];
      return runApp(flags, playerData, { kind: "drills", focus: 0 }, ...chosen);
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

/** A position as `analyze` takes it, with its pattern and its certain cells. */
function questionJson({ game, pattern }: Question): string {
  const view = viewOf(game),
    { safe, mined } = analyze(view, { effort: "fast" });
  const pairs = (cells: readonly number[]): number[][] =>
    cells.map((cell) => coordinatesOf(view, cell));
  return JSON.stringify({
    pattern,
    ...makePosition(view),
    safe: pairs(safe),
    mined: pairs(mined),
  });
}
