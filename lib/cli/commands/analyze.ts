import { InputError, MAX_SIDE } from "../../board/mod.ts";
import {
  type Content,
  parseJsonContent,
  type ReadOptions,
  startsRequests,
} from "../../formats/mod.ts";
import { type Input, stdin, stdout } from "../../platform/mod.ts";
import { analyzer } from "../../solver/mod.ts";
import { placed } from "../../text/mod.ts";
import { answer, answerJson, isPossible } from "../answers.ts";
import { type Command, tell } from "../command.ts";
import { type Flags, UsageError } from "../flags.ts";
import { openBoardFile } from "../load_board.ts";
import { NOTATION_FLAGS, notationFrom } from "../notation_flags.ts";
import { contentsIn } from "../read_contents.ts";
import { PLAYER_FLAGS, playOptionsFrom } from "../solver_flags.ts";

const NO_OBJECT =
  "not a JSON object; with --json, a board in another format must be named as FILE, or as - for standard input";

export const command: Command = {
  usage: "analyze [FILE] [FLAGS]",
  about:
    `Gives a position's certain cells with reasons, its exact probabilities and its
best move, from FILE or standard input, in any notation. For a map, it gives
the 3BV, the openings, and whether logic alone clears it.`,
  flags: {
    json: ["", "Answer in JSON; with no FILE, each line of JSON at once"],
    ...PLAYER_FLAGS,
    mines: ["N", "The mine total; without one, no chances are given"],
    ...NOTATION_FLAGS,
    start: ["R,C", "Where to start a map (default: its own, or the centre)"],
    clicks: ["", "For a map, also the fewest clicks that clear it"],
    explain: [
      "",
      "With --json: add the named pattern behind each certain cell",
    ],
    all: ["", "Print the whole board and every reason, however many"],
  },
  maxOperands: 1,
  examples: [
    "$0 analyze post.txt --mines 10",
    "$0 analyze map.txt --start 0,0 --clicks",
    `echo '{"mines":1,"board":["1.","..",".."]}' | $0 analyze --json`,
  ],
  async run(flags: Flags): Promise<number> {
    const analyze = analyzer(playOptionsFrom(flags));
    const mines = flags.integer("mines", 0, MAX_SIDE ** 2);
    const options = { ...notationFrom(flags), mines, isPossible };
    const toJson = (content: Content): string =>
      answerJson(content, flags, analyze);
    const [path] = flags.operands;
    // A program that plays through the pipe has no use for these flags.
    const isFile = path !== undefined ||
      ["mines", "hidden", "bomb"].some((name) => flags.has(name));
    if (flags.has("json") && !isFile) return serve(stdin, options, toJson);
    if ((path ?? "-") === "-" && stdin.isTerminal) {
      tell(
        "Paste a board, then end the input: Ctrl+D, or on Windows Ctrl+Z and Enter.",
      );
    }
    if (flags.has("json")) return answerInJson(path ?? "-", options, toJson);
    let gap = "";
    for await (
      const content of contentsIn(openBoardFile(path ?? "-"), options)
    ) {
      stdout.write(gap + answer(content, flags, analyze));
      gap = "\n";
    }
    return 0;
  },
};

/** Writes a line of JSON for bad input; any other error is not for a line. */
function replyWith(error: unknown): InputError {
  if (!(error instanceof InputError) || error instanceof UsageError) {
    throw error;
  }
  stdout.write(`${JSON.stringify({ error: error.message })}\n`);
  return error;
}

/** The streaming protocol: a bad line gets an error, and the stream goes on. */
async function serve(
  lines: { readLine(): Promise<string | null> },
  options: ReadOptions,
  toJson: (content: Content) => string,
): Promise<number> {
  for (let code = 0;;) {
    try {
      const line = await lines.readLine();
      if (line === null) return code;
      if (line.trim() === "") continue;
      if (!line.trimStart().startsWith("{")) throw new InputError(NO_OBJECT);
      const content = parseJsonContent(line, options);
      // In a game a missing total is a slip, and null chances would hide it.
      if ("position" in content && content.position.mines === undefined) {
        throw new InputError('"mines" is missing: a line needs the mine total');
      }
      stdout.write(`${toJson(content)}\n`);
    } catch (error) {
      replyWith(
        error instanceof UsageError ? new InputError(error.message) : error,
      );
      code = 1;
    }
  }
}

/** Standard input may hold a program's lines as well as a file. */
async function answerInJson(
  path: string,
  options: ReadOptions,
  toJson: (content: Content) => string,
): Promise<number> {
  const input = openBoardFile(path);
  return path === "-" && startsRequests(await input.peek(startsRequests))
    ? serve(input.lines(), options, toJson)
    : answerFile(input, options, toJson);
}

/** A file's first error also reaches people, with its advice. */
async function answerFile(
  input: Input,
  options: ReadOptions,
  toJson: (content: Content) => string,
): Promise<number> {
  let first: unknown;
  const onBad = (error: unknown): void => {
    const reported = placed(input.name, replyWith(error));
    first ??= reported;
  };
  try {
    for await (const content of contentsIn(input, options, onBad)) {
      try {
        stdout.write(`${toJson(content)}\n`);
      } catch (error) {
        onBad(error);
      }
    }
  } catch (error) {
    throw replyWith(error);
  }
  if (first) throw first;
  return 0;
}
