import { InputError } from "../../board/errors.ts";
import { type Cell, centreOf, MAX_SIDE } from "../../board/grid.ts";
import type { Minefield } from "../../board/minefield.ts";
import type { View } from "../../board/view.ts";
import {
  type FileFormat,
  formatOf,
  parseBoardsAs,
} from "../../formats/detect.ts";
import { parseJsonObject } from "../../formats/json.ts";
import { boardFromJson } from "../../formats/jsonl.ts";
import { parseMine } from "../../formats/mine.ts";
import { parsePastedBoard } from "../../formats/pasted.ts";
import { parsePosition } from "../../formats/position_json.ts";
import { at, decodeText, trimmedLines } from "../../formats/text.ts";
import { inputName } from "../../platform/read_file.ts";
import { stdin, stdout, windowSize } from "../../platform/stdio.ts";
import { analyze, explain, type PlayOptions } from "../../solver/mod.ts";
import { analysisReport } from "../../ui/reports/analysis.ts";
import { boardReport, boardReportJson } from "../../ui/reports/board.ts";
import { analysisJson } from "../analysis_json.ts";
import { type Command, tell } from "../command.ts";
import type { Flags } from "../flags.ts";
import { readBoardFile } from "../load_board.ts";
import { PLAYER_FLAGS, playOptionsFrom } from "../solver_flags.ts";

/** A position to solve, or a whole board to grade. */
type Subject = View | Minefield;

const NO_OBJECT =
  "not a JSON object; with --json, a board in another format must be named as FILE";

export const command: Command = {
  usage: "analyze [FILE] [FLAGS]",
  about:
    `Gives a position's certain cells with reasons, its exact probabilities and its
best move. FILE, or standard input, holds a JSMinesweeper .mine, JSON, or a
board copied from one of these games. For a map in any board format, it gives
the 3BV, the openings, and whether logic alone clears it.`,
  flags: {
    json: ["", "Answer each line of JSON with a line of JSON, at once"],
    ...PLAYER_FLAGS,
    mines: ["N", "The mine total, for a pasted board or a .mine"],
    start: ["R,C", "Where to start a map (default: its own, or the centre)"],
  },
  maxOperands: 1,
  examples: [
    "$0 analyze position.mine",
    "$0 analyze map.txt --start 0,0",
    `echo '{"mines":1,"board":["1.","..",".."]}' | $0 analyze --json`,
  ],
  async run(flags: Flags): Promise<number> {
    const options = playOptionsFrom(flags);
    const [path = "-"] = flags.operands;
    const isJson = flags.has("json");
    if (isJson && path === "-") return serve(stdin.readLine, flags, options);
    if (path === "-" && stdin.isTerminal) {
      tell(
        "Paste a board, then end the input: Ctrl+D, or on Windows Ctrl+Z and Enter.",
      );
    }
    const bytes = await readBoardFile(path);
    const format = formatOf(bytes, path);
    if (isJson && format === "position") {
      const texts = jsonTexts(decodeText(bytes));
      return serve(
        () => Promise.resolve(texts.next().value?.[0] ?? null),
        flags,
        options,
      );
    }
    const subjects = at(
      inputName(path),
      () => subjectsOf(format, bytes, flags),
    );
    for (const [index, subject] of subjects.entries()) {
      if (isJson) stdout.write(`${answerJson(subject, flags, options)}\n`);
      else {stdout.write(
          (index > 0 ? "\n" : "") + answer(subject, flags, options),
        );}
    }
    return 0;
  },
};

/** The streaming protocol: a bad line gets an error, and the stream goes on. */
async function serve(
  readLine: () => Promise<string | null>,
  flags: Flags,
  options: PlayOptions,
): Promise<number> {
  for (let code = 0;;) {
    let reply: string;
    try {
      const line = await readLine();
      if (line === null) return code;
      if (line.trim() === "") continue;
      if (!line.trimStart().startsWith("{")) throw new InputError(NO_OBJECT);
      reply = answerJson(subjectOfJson(line), flags, options);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reply = JSON.stringify({ error: error.message });
      code = 1;
    }
    stdout.write(`${reply}\n`);
  }
}

/** A file's JSON texts: one a line, or a single one laid out over many. */
function jsonTexts(text: string): ArrayIterator<readonly [string, number]> {
  const lines = [...trimmedLines(text)];
  const isLaidOut = !lines[0][0].trimEnd().endsWith("}") && lines.length > 1 &&
    !lines[1][0].trimStart().startsWith("{");
  return (isLaidOut ? [[text, lines[0][1]] as [string, number]] : lines)
    .values();
}

function subjectOfJson(text: string): Subject {
  const object = parseJsonObject(text);
  const isBoard = "map" in object && !("board" in object);
  return isBoard ? boardFromJson(object).field : parsePosition(object);
}

function subjectsOf(
  format: FileFormat,
  bytes: Uint8Array,
  flags: Flags,
): Subject[] {
  const text = decodeText(bytes);
  const mines = flags.integer("mines", 0, MAX_SIDE ** 2);
  switch (format) {
    case "position":
      return Array.from(
        jsonTexts(text),
        ([json, line]) => at(`line ${line}`, () => subjectOfJson(json)),
      );
    case "mine": {
      const view = parseMine(text);
      return [{ ...view, mines: mines ?? view.mines }];
    }
    case "pasted":
      return [parsePastedBoard(text, mines)];
    default:
      return parseBoardsAs(format, bytes).map(({ field }) => field);
  }
}

function startOf(field: Minefield, flags: Flags): Cell {
  return flags.cell("start", field) ?? field.start ?? centreOf(field);
}

function answerJson(
  subject: Subject,
  flags: Flags,
  options: PlayOptions,
): string {
  if ("mined" in subject) {
    return boardReportJson(subject, startOf(subject, flags));
  }
  return analysisJson(subject, analyze(subject, options));
}

function answer(subject: Subject, flags: Flags, options: PlayOptions): string {
  if ("mined" in subject) return boardReport(subject, startOf(subject, flags));
  const style = {
    colour: stdout.colour,
    width: windowSize()?.cols ?? Infinity,
  };
  return analysisReport(
    subject,
    analyze(subject, options),
    explain(subject),
    style,
  );
}
