import { InputError } from "../../board/mod.ts";
import { Progress } from "../../coach/mod.ts";
import { commandFor, openDataFolder, stdout } from "../../platform/mod.ts";
import { Insights, Statistics } from "../../session/mod.ts";
import { recordsJson, recordsReport } from "../../ui/reports/mod.ts";
import { type Command, tell } from "../command.ts";
import { openStore } from "../files/store.ts";
import { type Flags, switchFlag } from "../flags.ts";
import { ProgressBar } from "../progress.ts";
import { DATA_FLAG } from "../shared_flags/play.ts";

const FLAGS = {
  json: switchFlag("Print the records as JSON."),
  review: switchFlag(
    "First review your new games, so that the insights include them. " +
      "This can take a while.",
  ),
  ...DATA_FLAG,
};

export const command: Command<typeof FLAGS> = {
  usage: "stats [FLAGS]",
  about: "Shows your wins and best times for each level, from the games " +
    "that you finished with the screen and menu commands. Games with " +
    "undo, hints or other help are not counted. It also shows " +
    "insights: why you lost your latest games, and which patterns " +
    "take you the most time.",
  flags: FLAGS,
  maxOperands: 0,
  examples: [
    ["Show your records", "$0 stats"],
    ["Update the insights first", "$0 stats --review"],
  ],
  async run(flags: Flags<typeof FLAGS>): Promise<void> {
    const data = flags.get("data"), store = openStore(data, false);
    const statistics = new Statistics(), progress = new Progress();
    // Plain `stats` changes nothing in the folder.
    const mayWrite = flags.has("review") && mayWriteIn(data);
    const insights = new Insights(store, mayWrite);
    const warnings = [
      await store.readHistory((result) => {
        statistics.add(store.withFlagCount(result));
        insights.add(result);
      }),
      await store.readAttempts((attempt) => progress.add(attempt)),
      await store.readPractice((practice) => progress.addPractice(practice)),
    ];
    for (const warning of warnings) if (warning) tell(warning);
    if (mayWrite) store.keepFlagCounts();
    for (const level of insights.levels) insights.load(level);
    if (flags.has("review")) reviewWaitingGames(insights);
    const all = {
      levels: statistics.levels,
      progress,
      insights: insights.levels.map((level) => insights.of(level)),
    };
    if (flags.has("json")) return stdout.write(`${recordsJson(all)}\n`);
    const command = commandFor("game");
    stdout.write(
      recordsReport(all, command) ||
        `No finished game yet. Play one: ${command} screen\n`,
    );
  },
};

/** Without this permission a review still counts, but only for this run. */
function mayWriteIn(data: string | undefined): boolean {
  try {
    openDataFolder(data, true);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function reviewWaitingGames(insights: Insights): void {
  const { levels } = insights;
  const waiting = (): number =>
    levels.reduce((sum, level) => sum + insights.of(level).waiting, 0);
  const total = waiting(), bar = new ProgressBar(total);
  for (const level of levels) {
    while (insights.reviewStep(level)) {
      bar.show(total - waiting(), "Reviewing your games");
    }
  }
  bar.clear();
}
