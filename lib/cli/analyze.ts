import { InputError } from "../board/errors.ts";
import { parseJsonObject } from "../formats/json.ts";
import { parsePosition } from "../formats/position_json.ts";
import { at, decodeText } from "../formats/text.ts";
import { LineReader } from "../platform/lines.ts";
import { inputName } from "../platform/read_file.ts";
import { stdin, stdout, windowSize } from "../platform/stdio.ts";
import { analyze } from "../solver/analysis.ts";
import { explain } from "../solver/explain.ts";
import { analysisReport } from "../ui/analysis_report.ts";
import { analysisJson } from "./analysis_json.ts";
import { type Command, tell } from "./command.ts";
import type { Flags } from "./flags.ts";
import { readBoardFile } from "./load_board.ts";
import { PLAYER_FLAGS, playOptionsFrom } from "./solver_flags.ts";

export const command: Command = {
  usage: "analyze [FILE] [FLAGS]",
  about:
    `Finds the certain cells, exact probabilities and best move of a position.`,
  flags: {
    json: ["", "Answer each line of JSON with one, at once"],
    ...PLAYER_FLAGS,
  },
  maxOperands: 1,
  examples: [
    `echo '{"mines":1,"board":["1.","..",".."]}' | $0 analyze --json`,
  ],
  async run(flags: Flags): Promise<number> {
    return 0;
  },
};
