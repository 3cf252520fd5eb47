import { cellName, InputError } from "../../board/mod.ts";
import {
  contentsOf,
  formatOf,
  parseReplay,
  recordOfReplay,
  type Replay,
  Source,
  startsGameLog,
  startsJsonLines,
} from "../../formats/mod.ts";
import type { GameRecord } from "../../game/mod.ts";
import { commandFor, Input, stdout } from "../../platform/mod.ts";
import { hasTerminal } from "../../platform/screen/mod.ts";
import {
  type GameResult,
  isSave,
  type Mode,
  parseSave,
  recordOf,
  type Session,
} from "../../session/mod.ts";
import { at, decodeText, plural, printable } from "../../text/mod.ts";
import { levelText } from "../../ui/mod.ts";
import { replayReport } from "../../ui/reports/mod.ts";
import { replayScene } from "../../ui/screen/mod.ts";
import { type Command, tell } from "../command.ts";
import { fewestGame } from "../fewest.ts";
import { firstOf } from "../files/boards.ts";
import { boardsOf } from "../files/contents.ts";
import { loggedGameIn } from "../files/games.ts";
import { openStore } from "../files/store.ts";
import { type Flags, integerFlag, switchFlag, UsageError } from "../flags.ts";
import { runApp } from "../full_screen_app.ts";
import { printReview, REVIEW_FLAGS, wantsReview } from "../review.ts";
import { APP_FLAGS, playerDataFrom } from "../shared_flags/play.ts";

/** A game, and a line on where it came from. */
interface Titled {
  readonly record: GameRecord;
  readonly origin: string;
  readonly mode?: Mode;
}

const FLAGS = {
  ...REVIEW_FLAGS,
  fewest: switchFlag(
    "Watch the fewest clicks for its board; FILE may be a map",
  ),
  last: integerFlag("N", "Your Nth last game (default 1)", 1, 1e9).orElse(1),
  game: integerFlag(
    "N",
    "Of a log from simulate, the game with this number",
    0,
    1e12,
  ),
  ...APP_FLAGS,
};

export const command: Command<typeof FLAGS> = {
  usage: "replay [FILE] [FLAGS]",
  about:
    `Steps or plays through your last finished game, or the one in FILE: a stored
game, or a RAWVF, AVF or EVF replay. Without a terminal it prints every board.
Cells are row,column from 0.`,
  flags: FLAGS,
  maxOperands: 1,
  examples: [
    "$0 replay",
    "$0 replay --review --last 2",
    "$0 replay record.avf --review",
    "$0 replay map.txt --fewest",
  ],
  async run(flags: Flags<typeof FLAGS>): Promise<void> {
    const [file] = flags.operands;
    if (file !== undefined && flags.has("last")) {
      throw new UsageError("name the game once: as FILE or with --last");
    }
    if (file === undefined && flags.has("game")) {
      throw new UsageError("--game needs a log as FILE");
    }
    flags.forbidTogether("fewest", ["game"]);
    const isFewest = flags.has("fewest");
    const { record, origin, mode } = isFewest
      ? await fromFewest(file, flags)
      : await (file === undefined
        ? fromHistory(flags)
        : fromFile(file, flags.get("game")));
    const heading = `${
      levelText(record.field)
    }${origin}. Cells are row,column from 0.\n`;
    if (wantsReview(flags)) return printReview(flags, record, heading, mode);
    const { colour } = stdout;
    if (hasTerminal()) {
      const playerData = playerDataFrom(flags);
      await playerData.loadRecords();
      return runApp(flags, playerData, {
        ...replayScene(record, mode),
        isFewest,
      });
    }
    stdout.write(heading);
    for (const text of replayReport(record, colour, isFewest)) {
      stdout.write(text);
    }
  },
};

async function fromFile(path: string, game?: number): Promise<Titled> {
  using input = new Input(path);
  const bytes = await input.peek(startsGameLog);
  if (startsGameLog(bytes)) return await loggedGameIn(input, game);
  if (bytes.length === 0) {
    throw new InputError(`${input.name}: the file is empty`);
  }
  if (game !== undefined) {
    throw new UsageError("--game is for a log from simulate, and this is none");
  }
  input.checkLimit();
  return at(input.name, () => {
    const text = decodeText(bytes);
    if (isSave(text)) return fromSession(parseSave(text));
    const replay = replayIn(bytes, path);
    const player = printable(replay.player).slice(0, 80);
    return {
      record: recordOfReplay(replay),
      origin: player && `, played by ${player}`,
    };
  });
}

/** A map is an easy mistake for a replay, and there is a way to watch one. */
function replayIn(bytes: Uint8Array, path: string): Replay {
  try {
    return parseReplay(bytes, path);
  } catch (error) {
    if (!holdsBoard(bytes, path)) throw error;
    throw new InputError(
      "this is a board, with no moves to replay",
      "Add --fewest to watch the fewest clicks that clear it.",
    );
  }
}

function holdsBoard(bytes: Uint8Array, path: string): boolean {
  try {
    const file = new Source(bytes, path), format = formatOf(file);
    if (format.parseReplay) return false;
    const [first] = contentsOf(file, format);
    return first !== undefined && "field" in first;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

async function fromFewest(
  path: string | undefined,
  flags: Flags<typeof FLAGS>,
): Promise<Titled> {
  if (wantsReview(flags)) {
    throw new UsageError(
      "--fewest plays with the mines known, so it has no review; analyze --clicks --json lists its moves",
    );
  }
  if (path === undefined) {
    return fewestGame((await fromHistory(flags)).record.field);
  }
  using input = new Input(path);
  const text = decodeText(await input.peek(startsJsonLines));
  return fewestGame(
    isSave(text)
      ? at(input.name, () => parseSave(text)).game.field
      : await firstOf(boardsOf(input), input.name),
  );
}

async function fromHistory(flags: Flags<typeof FLAGS>): Promise<Titled> {
  const back = flags.get("last");
  const store = openStore(flags.get("data"), false);
  const latest: GameResult[] = [];
  let count = 0;
  const warning = await store.readHistory((result) =>
    latest[count++ % back] = result
  );
  if (warning) tell(warning);
  if (count >= back) {
    return fromSession(store.finishedGame(latest[count % back]));
  }
  throw new InputError(
    count === 0
      ? "there is no finished game yet"
      : `there ${count === 1 ? "is" : "are"} only ${
        plural(count, "finished game")
      }`,
    `Play one with "${commandFor("game")} screen", or name a replay file.`,
  );
}

function fromSession(session: Session): Titled {
  const { deal, mode, game: { field } } = session;
  const facts = [
    mode !== "classic" && mode,
    deal && `seed ${deal.seed}`,
    field.start !== undefined && `start ${cellName(field, field.start)}`,
  ];
  const origin = facts.filter(Boolean).map((fact) => `, ${fact}`).join("");
  return { record: recordOf(session), origin, mode };
}
