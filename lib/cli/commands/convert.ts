import { InputError } from "../../board/errors.ts";
import { cellName } from "../../board/grid.ts";
import {
  BOARD_FORMAT_NAMES,
  BOARD_FORMATS,
  type BoardFormatName,
  formatByExtension,
} from "../../formats/board_formats.ts";
import { parseBoards } from "../../formats/detect.ts";
import { at, listOf, quote } from "../../formats/text.ts";
import { inputName } from "../../platform/read_file.ts";
import { type Command, tell } from "../command.ts";
import { type Flags, UsageError } from "../flags.ts";
import { readBoardFile } from "../load_board.ts";
import { writeBoards } from "../write_boards.ts";

const FORMAT_LIST = BOARD_FORMAT_NAMES
  .map((name) =>
    `  ${name.padEnd(8)}${BOARD_FORMATS[name].extensions.join(" ")}`
  )
  .join("\n");

export const command: Command = {
  usage: "convert IN OUT [FLAGS]",
  about:
    `Writes the board in IN, which may be any board or replay file, to OUT. Either
may be - for standard input or output. OUT's extension chooses the format:

${FORMAT_LIST}`,
  flags: { format: ["NAME", "The format to write, whatever OUT is called"] },
  maxOperands: 2,
  examples: [
    "$0 convert map.txt board.mbf",
    "$0 convert record.avf map.txt",
    "$0 convert map.txt - --format tatham",
  ],
  async run(flags: Flags): Promise<void> {
    const [from, to] = flags.operands;
    if (to === undefined) {
      throw new UsageError("convert needs two files: IN and OUT");
    }
    const name = flags.choice("format", BOARD_FORMAT_NAMES) ??
      formatFor(to);
    const format = BOARD_FORMATS[name];
    const bytes = await readBoardFile(from);
    const boards = at(inputName(from), () => parseBoards(bytes, from));
    if (boards.length > 1 && !format.holdsMany) {
      throw new InputError(
        `${
          inputName(from)
        } holds ${boards.length} boards, and the ${name} format holds one`,
        "Use the jsonl or tatham format.",
      );
    }
    writeBoards(to, format, boards);
    const [{ field }] = boards;
    if (field.start !== undefined && !format.holdsStart) {
      tell(
        `The ${name} format holds no start cell: start at ${
          cellName(field, field.start)
        }.`,
      );
    }
  },
};

function formatFor(path: string): BoardFormatName {
  const name = path === "-" ? "map" : formatByExtension(path);
  if (name) return name;
  throw new UsageError(
    `the name ${quote(path)} says no format that can be written`,
    `Add --format with ${listOf(BOARD_FORMAT_NAMES, "or")}.`,
  );
}
