import { openStore } from "../../platform/data_folder.ts";
import { commandFor } from "../../platform/process.ts";
import { stdout } from "../../platform/stdio.ts";
import { Statistics } from "../../session/statistics.ts";
import { statisticsReport } from "../../ui/reports/statistics.ts";
import { type Command, tell } from "../command.ts";
import type { Flags } from "../flags.ts";
import { DATA_FLAG } from "../play_flags.ts";

export const command: Command = {
  usage: "stats [FLAGS]",
  about:
    `Your records by level, from the games finished in screen and menu. Games with
undo, hints or other help are kept out of them.`,
  flags: { json: ["", "Print the records as JSON"], ...DATA_FLAG },
  maxOperands: 0,
  examples: ["$0 stats", "$0 stats --json --data games"],
  async run(flags: Flags): Promise<void> {
    const statistics = new Statistics();
    const warning = await openStore(flags.text("data"), false)
      .readHistory((result) => statistics.add(result));
    if (warning) tell(warning);
    const { levels } = statistics;
    if (flags.has("json")) {
      return stdout.write(`${JSON.stringify({ levels })}\n`);
    }
    stdout.write(
      levels.map(statisticsReport).join("\n") ||
        `No finished game yet. Play one: ${commandFor("game")} screen\n`,
    );
  },
};
