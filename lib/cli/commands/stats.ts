import { Progress } from "../../coach/mod.ts";
import { commandFor, stdout } from "../../platform/mod.ts";
import { Statistics } from "../../session/mod.ts";
import { progressLines } from "../../ui/coach/mod.ts";
import { statisticsReport } from "../../ui/reports/mod.ts";
import { type Command, tell } from "../command.ts";
import { openStore } from "../files/store.ts";
import { type Flags, switchFlag } from "../flags.ts";
import { DATA_FLAG } from "../shared_flags/play.ts";

const FLAGS = { json: switchFlag("Print the records as JSON"), ...DATA_FLAG };

export const command: Command<typeof FLAGS> = {
  usage: "stats [FLAGS]",
  about:
    `Your records by level, from the games finished in screen and menu. Games with
undo, hints or other help are kept out of them.`,
  flags: FLAGS,
  maxOperands: 0,
  examples: ["$0 stats", "$0 stats --json --data games"],
  async run(flags: Flags<typeof FLAGS>): Promise<void> {
    const statistics = new Statistics();
    const store = openStore(flags.get("data"), false),
      progress = new Progress();
    const warnings = [
      await store.readHistory((result) => statistics.add(result)),
      await store.readAttempts((attempt) => progress.add(attempt)),
    ];
    for (const warning of warnings) if (warning) tell(warning);
    const { levels } = statistics;
    if (flags.has("json")) {
      const { records: drills, weakest = null } = progress;
      return stdout.write(`${JSON.stringify({ levels, drills, weakest })}\n`);
    }
    const drills = progressLines(progress).map((line) => `  ${line}\n`).join(
      "",
    );
    stdout.write(
      [...levels.map(statisticsReport), ...drills ? [`drills\n${drills}`] : []]
        .join("\n") ||
        `No finished game yet. Play one: ${commandFor("game")} screen\n`,
    );
  },
};
