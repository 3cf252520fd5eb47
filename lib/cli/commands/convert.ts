import { cellName, InputError } from "../../board/mod.ts";
import {
  type Board,
  BOARD_FORMAT_NAMES,
  type BoardFormat,
  exportRecord,
  formatByExtension,
  formatNamed,
  isSave,
  parseReplay,
  recordToConvert,
  REPLAY_FORMAT_NAMES,
  type ReplayFormatName,
  Source,
} from "../../formats/mod.ts";
import { inputName, readInput } from "../../platform/mod.ts";
import { parseSave, recordOf } from "../../session/mod.ts";
import { at, listOf, quote } from "../../text/mod.ts";
import { readingLines } from "../../ui/reports/mod.ts";
import { type Command, tell } from "../command.ts";
import { boardsIn, READING_FLAG } from "../files/boards.ts";
import { writeBoards, writeOutput } from "../files/write.ts";
import { choiceFlag, type Flags, UsageError } from "../flags.ts";
import { BOMB_FLAG } from "../shared_flags/board.ts";

const NAMES = [...BOARD_FORMAT_NAMES, ...REPLAY_FORMAT_NAMES];

const listed = (names: readonly string[]): string =>
  names.map((name) => `${name} (${formatNamed(name).extensions[0]})`).join(
    ", ",
  );

const FLAGS = {
  format: choiceFlag(
    "NAME",
    "The format to write, whatever OUT is called",
    NAMES,
  ),
  ...BOMB_FLAG,
  ...READING_FLAG,
};

export const command: Command<typeof FLAGS> = {
  usage: "convert IN OUT [FLAGS]",
  about:
    `Writes the board in IN, which may be a map in any notation, a link, a stored
game or a replay, to OUT. Either may be - for standard input or output. OUT's
extension chooses the format. For boards:
  ${listed(BOARD_FORMAT_NAMES)}
For a whole stored game or replay:
  ${listed(REPLAY_FORMAT_NAMES)}`,
  flags: FLAGS,
  maxOperands: 2,
  examples: [
    "$0 convert sheet.csv map.txt",
    "$0 convert map.txt - --format link",
    "$0 convert record.rmv record.evf",
  ],
  async run(flags: Flags<typeof FLAGS>): Promise<void> {
    const [from, to] = flags.operands;
    if (to === undefined) {
      throw new UsageError("convert needs two files: IN and OUT");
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
    `the name ${quote(path)} says no format that can be written`,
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
      } holds ${count} boards, and the ${format.name} format holds one`,
      "Use the jsonl, tatham or link format.",
    );
  }
  await writeBoards(to, format, checked());
  const { field } = first!;
  if (field.start === undefined || format.holdsStart) return;
  const start = cellName(field, field.start);
  tell(`The ${format.name} format holds no start cell: start at ${start}.`);
}

function replayOf(file: Source, name: ReplayFormatName): Uint8Array {
  if (!isSave(file.text)) {
    const replay = parseReplay(file.bytes, file.name);
    return exportRecord(recordToConvert(replay), name, replay.player);
  }
  const session = parseSave(file.text);
  if (session.hasBoard) return exportRecord(recordOf(session), name);
  throw new InputError("this game has no board yet: no cell was opened");
}
