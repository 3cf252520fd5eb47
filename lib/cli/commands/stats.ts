import { Progress } from "../../coach/mod.ts";
import { commandFor, stdout } from "../../platform/mod.ts";
import { Statistics } from "../../session/mod.ts";
import { recordsJson, recordsReport } from "../../ui/reports/mod.ts";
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
      await store.readHistory((result) =>
        statistics.add(store.withFlagCount(result))
      ),
      await store.readAttempts((attempt) => progress.add(attempt)),
    ];
    for (const warning of warnings) if (warning) tell(warning);
    const { levels } = statistics;
    if (flags.has("json")) {
      return stdout.write(`${recordsJson(levels, progress)}\n`);
    }
    stdout.write(
      recordsReport(levels, progress) ||
        `No finished game yet. Play one: ${commandFor("game")} screen\n`,
    );
  },
};
