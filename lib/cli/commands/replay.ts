import { fewestClicks, QUICK_LIMIT, reviewGame } from "../../coach/mod.ts";
import type { GameRecord } from "../../game/mod.ts";
import { stdout } from "../../platform/mod.ts";
import { hasTerminal } from "../../platform/screen/mod.ts";
import type { Mode } from "../../session/mod.ts";
import { levelText } from "../../ui/mod.ts";
import {
  replayReport,
  reviewJson,
  reviewReport,
} from "../../ui/reports/mod.ts";
import type { Command } from "../command.ts";
import { READING_FLAG } from "../files/boards.ts";
import {
  fewestGame,
  loadBoardOfGame,
  type LoadedGame,
  loadFinishedGame,
  loadGame,
} from "../files/games.ts";
import {
  type Flags,
  integerFlag,
  namesOf,
  switchFlag,
  UsageError,
} from "../flags.ts";
import { runApp } from "../full_screen_app.ts";
import { APP_FLAGS, playerDataFrom } from "../shared_flags/play.ts";

const REVIEW_FLAGS = {
  review: switchFlag(
    "Print a review: the most important moves, and how much of the " +
      "result was skill or luck.",
  ),
  all: switchFlag("Print the review, and judge every move."),
  figures: switchFlag(
    "Print the review, with the statistics that experts use.",
  ),
  json: switchFlag("Print the review as JSON."),
};

const FLAGS = {
  ...REVIEW_FLAGS,
  fewest: switchFlag(
    "Watch how to clear the board with the fewest clicks. With this " +
      "flag, FILE can also be a map.",
  ),
  ...READING_FLAG,
  last: integerFlag(
    "N",
    "Choose one of your games: 1 is the last (default), 2 is the one " +
      "before it, and so on.",
    1,
    1e9,
  ).orElse(1),
  game: integerFlag(
    "N",
    "If FILE was written by simulate --log, choose game number N.",
    0,
    1e12,
  ),
  ...APP_FLAGS,
};

export const command: Command<typeof FLAGS> = {
  usage: "replay [FILE] [FLAGS]",
  about: "Shows a game again, move by move, or reviews it. It uses your " +
    "last finished game, or the game in FILE. FILE can be a saved " +
    "game, or a replay in AVF, EVF, MVF, RAWVF or RMV format. If the " +
    "output is not a terminal, it prints the board after each move. " +
    "Rows and columns count from 0.",
  flags: FLAGS,
  maxOperands: 1,
  examples: [
    ["Watch your last game", "$0 replay"],
    ["Review the game before that", "$0 replay --review --last 2"],
    ["Review a replay from another program", "$0 replay record.avf --review"],
    [
      "Watch the fewest clicks that clear map.txt",
      "$0 replay map.txt --fewest",
    ],
  ],
  async run(flags: Flags<typeof FLAGS>): Promise<void> {
    const [file] = flags.operands;
    if (file !== undefined && flags.has("last")) {
      throw new UsageError("give either a file name or --last, not both");
    }
    if (file === undefined && flags.has("game")) {
      throw new UsageError(
        "--game needs the name of a file from simulate --log",
      );
    }
    flags.forbidTogether("fewest", ["game"]);
    const isFewest = flags.has("fewest");
    const { record, origin, mode } = isFewest
      ? await fromFewest(file, flags)
      : await (file === undefined
        ? fromHistory(flags)
        : loadGame(file, flags.get("game")));
    const heading = `${
      levelText(record.field)
    }${origin}. Cells are row,column from 0.\n`;
    if (wantsReview(flags)) return printReview(flags, record, heading, mode);
    const { colour } = stdout;
    if (hasTerminal()) {
      const playerData = playerDataFrom(flags);
      await playerData.loadRecords();
      return runApp(flags, playerData, {
        kind: "replay",
        record,
        mode,
        isFewest,
      });
    }
    stdout.write(heading);
    for (const text of replayReport(record, colour, isFewest)) {
      stdout.write(text);
    }
  },
};

async function fromFewest(
  path: string | undefined,
  flags: Flags<typeof FLAGS>,
): Promise<LoadedGame> {
  if (wantsReview(flags)) {
    throw new UsageError(
      "--fewest has no review, because it knows where the mines are",
      "To list its moves, use analyze --clicks --json.",
    );
  }
  return fewestGame(
    path === undefined
      ? (await fromHistory(flags)).record.field
      : await loadBoardOfGame(path, flags.get("reading")),
  );
}

function fromHistory(flags: Flags<typeof FLAGS>): Promise<LoadedGame> {
  return loadFinishedGame(flags.get("data"), flags.get("last"));
}

function wantsReview(flags: Flags<typeof REVIEW_FLAGS>): boolean {
  return flags.has(...namesOf(REVIEW_FLAGS));
}

/**
 * Prints the coach's review. `heading` names the game, and is left out of JSON.
 */
function printReview(
  flags: Flags<typeof REVIEW_FLAGS>,
  record: GameRecord,
  heading: string,
  mode: Mode = "classic",
): void {
  const review = reviewGame(record, mode);
  const fewest = fewestClicks(
    record.field,
    flags.has("json") ? {} : { limit: QUICK_LIMIT },
  );
  if (flags.has("json")) return stdout.write(`${reviewJson(review, fewest)}\n`);
  stdout.write(heading);
  const style = {
    colour: stdout.colour,
    listsAll: flags.has("all"),
    hasAllFigures: flags.has("figures"),
  };
  for (const text of reviewReport(review, fewest, style)) stdout.write(text);
}
