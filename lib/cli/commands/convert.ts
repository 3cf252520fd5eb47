import { cellName, InputError } from "../../board/mod.ts";
import {
  type Board,
  BOARD_FORMAT_NAMES,
  type BoardFormat,
  exportRecord,
  formatByExtension,
  formatNamed,
  isSave,
  recordToConvert,
  REPLAY_FORMAT_NAMES,
  type ReplayFormatName,
  Source,
  startsGameLog,
} from "../../formats/mod.ts";
import { inputName, readInput } from "../../platform/mod.ts";
import { parseSave, recordOf } from "../../session/mod.ts";
import { at, listOf, quote } from "../../text/mod.ts";
import { readingLines } from "../../ui/reports/mod.ts";
import { type Command, tell } from "../command.ts";
import { boardsIn, READING_FLAG } from "../files/boards.ts";
import { replayIn } from "../files/games.ts";
import { writeBoards, writeOutput } from "../files/write.ts";
import { choiceFlag, type Flags, UsageError } from "../flags.ts";
import type { HelpRow } from "../help.ts";
import { BOMB_FLAG } from "../shared_flags/board.ts";

const NAMES = [...BOARD_FORMAT_NAMES, ...REPLAY_FORMAT_NAMES];

const DESCRIPTIONS: Readonly<Record<string, string>> = {
  map: "The coursework's rows of 0 and 1",
  tatham: "A game ID for Simon Tatham's Mines",
  link: "A web link to a board editor",
  jsonl: "One line of JSON for each board",
  mbf: "A binary board file for other Minesweeper programs",
  rawvf: "A replay as text",
  avf: "A binary replay for flop-player",
  evf: "A binary replay for programs that use ms-toollib",
};

const listed = (names: readonly string[]): HelpRow[] =>
  names.map((
    name,
  ) => [
    `${name} (${formatNamed(name).extensions[0]})`,
    `${DESCRIPTIONS[name]}.`,
  ]);

const FLAGS = {
  format: choiceFlag(
    "NAME",
    "Write this format, no matter how the name of OUT ends.",
    NAMES,
  ),
  ...BOMB_FLAG,
  ...READING_FLAG,
};

export const command: Command<typeof FLAGS> = {
  usage: "convert IN OUT [FLAGS]",
  about: "Changes a board or a game from one file format to another. It " +
    "reads the file IN, which can be a map, a link, a saved game or " +
    "a replay, and writes the file OUT. The end of OUT's name, such " +
    "as .txt, chooses the format. Use - as IN for standard input, or " +
    "as OUT for standard output.",
  lists: {
    "Formats for a board": listed(BOARD_FORMAT_NAMES),
    "Formats for a whole game, with its moves": listed(REPLAY_FORMAT_NAMES),
  },
  flags: FLAGS,
  maxOperands: 2,
  examples: [
    [
      "Make map.txt from a board that you drew in a spreadsheet",
      "$0 convert sheet.csv map.txt",
    ],
    ["Print map.txt as a link", "$0 convert map.txt - --format link"],
    ["Change the format of a replay", "$0 convert record.rmv record.evf"],
  ],
  async run(flags: Flags<typeof FLAGS>): Promise<void> {
    const [from, to] = flags.operands;
    if (to === undefined) {
      throw new UsageError(
        "convert needs two file names: one to read and one to write",
      );
    }
    const format = formatNamed(flags.get("format") ?? formatFor(to));
    if (format.make) {
      const options = {
        bomb: flags.get("bomb"),
        reading: flags.get("reading"),
      };
      const boards = boardsIn(
        from,
        options,
        (content) => readingLines(content).forEach(tell),
      );
      return convertBoards(boards, from, to, format as BoardFormat);
    }
    const file = new Source(await readInput(from), from);
    const name = format.name as ReplayFormatName;
    writeOutput(to, format, at(inputName(from), () => replayOf(file, name)));
  },
};

function formatFor(path: string): string {
  const name = path === "-" ? "map" : formatByExtension(path)?.name;
  if (name && NAMES.includes(name)) return name;
  throw new UsageError(
    `cannot tell which format to write from the name ${quote(path)}`,
    `Add --format with ${listOf(NAMES, "or")}.`,
  );
}

async function convertBoards(
  boards: AsyncIterable<Board>,
  from: string,
  to: string,
  format: BoardFormat,
): Promise<void> {
  let first: Board | undefined;
  async function* checked(): AsyncGenerator<Board> {
    let count = 0;
    for await (const board of boards) {
      first ??= board;
      count++;
      if (format.parseLine) yield board;
    }
    if (format.parseLine) return;
    if (count === 1) return yield first!;
    throw new InputError(
      `${
        inputName(from)
      } holds ${count} boards, but the ${format.name} format holds only one`,
      "Use the jsonl, tatham or link format.",
    );
  }
  await writeBoards(to, format, checked());
  const { field } = first!;
  if (field.start === undefined || format.holdsStart) return;
  const start = cellName(field, field.start);
  tell(
    `The ${format.name} format cannot store the start cell. Start at ${start}.`,
  );
}

function replayOf(file: Source, name: ReplayFormatName): Uint8Array {
  if (startsGameLog(file.bytes)) {
    throw new InputError(
      "this is a log from simulate. It has no times, and a replay file needs them",
      "The replay command can show its games.",
    );
  }
  if (!isSave(file.text)) {
    const formats = listOf(BOARD_FORMAT_NAMES, "or");
    const replay = replayIn(
      file.bytes,
      file.name,
      `Choose a format for a board: ${formats}.`,
    );
    return exportRecord(recordToConvert(replay), name, replay.player);
  }
  const session = parseSave(file.text);
  if (session.hasBoard) return exportRecord(recordOf(session), name);
  throw new InputError("this game has no board yet: no cell was opened");
}
