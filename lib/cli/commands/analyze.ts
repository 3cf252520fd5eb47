import {
  type Cell,
  InputError,
  MAX_SIDE,
  type Minefield,
  type View,
} from "../../board/mod.ts";
import {
  explainPatterns,
  type FewestClicks,
  fewestClicks,
} from "../../coach/mod.ts";
import {
  type Content,
  type ParsedPosition,
  parseJsonContent,
  type ReadOptions,
  startsRequests,
} from "../../formats/mod.ts";
import {
  commandFor,
  type InputFile,
  stdin,
  stdout,
  windowSize,
} from "../../platform/mod.ts";
import {
  type Analyzer,
  analyzer,
  analyzeWithoutTotal,
  ImpossiblePosition,
  isPossible,
} from "../../solver/mod.ts";
import { placed, plural } from "../../text/mod.ts";
import {
  analysisJson,
  analysisReport,
  boardReport,
  boardReportJson,
  type Findings,
  impossibleLines,
  readingLines,
  startFor,
} from "../../ui/reports/mod.ts";
import { type Command, ErrorWithEvidence, tell } from "../command.ts";
import { openBoardFile, READING_FLAG } from "../files/boards.ts";
import { contentsIn } from "../files/contents.ts";
import {
  cellFlag,
  type Flags,
  integerFlag,
  switchFlag,
  textFlag,
  UsageError,
} from "../flags.ts";
import { BOMB_FLAG } from "../shared_flags/board.ts";
import { PLAYER_FLAGS, playOptionsFrom } from "../shared_flags/player.ts";

const NO_OBJECT =
  "this line is not a JSON object; to read a board in another " +
  "format with --json, give the name of its file, or - for " + "standard input";

const NO_CANDIDATES =
  "--candidates was not used: it needs a position, and this is a map.\n";

const FLAGS = {
  json: switchFlag(
    "Print the answer as JSON. Without FILE, read one JSON position " +
      "from each line of input, and answer it at once.",
  ),
  ...PLAYER_FLAGS,
  mines: integerFlag(
    "N",
    "The total number of mines on the board. If neither the file nor " +
      "this flag gives it, no chances can be shown.",
    0,
    MAX_SIDE ** 2,
  ),
  hidden: textFlag(
    "SYMBOLS",
    "Read the text as a position in which these symbols are hidden cells.",
  ),
  ...BOMB_FLAG,
  ...READING_FLAG,
  start: cellFlag(
    "For a map: the row and column of the first move, counted from " +
      "0. The default is the map's start cell, or the centre.",
  ),
  clicks: switchFlag("For a map: also find the fewest clicks that clear it."),
  explain: switchFlag(
    "With --json: add each certain cell's pattern and proof.",
  ),
  candidates: integerFlag(
    "N",
    "List the N best moves, each with its chance of winning.",
    1,
    1000,
  ),
  all: switchFlag(
    "Print the whole board and every reason, however long that is.",
  ),
};

export const command: Command<typeof FLAGS> = {
  usage: "analyze [FILE] [FLAGS]",
  about: "Helps you with a position, which is a board as the player sees " +
    "it. It shows which cells are safe or mines and why, each other " +
    "cell's chance of a mine, and the best move. It reads FILE, or " +
    "standard input.\n" + "\n" +
    "You can also give it a map, which shows where the mines are. It " +
    "then tells you if the map can be cleared without guessing, and " +
    "gives its 3BV (the clicks that it needs without flags).",
  flags: FLAGS,
  maxOperands: 1,
  examples: [
    ["Paste a position that has 10 mines", "$0 analyze --mines 10"],
    [
      "List the 5 best moves of the position in position.txt",
      "$0 analyze position.txt --mines 10 --candidates 5",
    ],
    [
      "See if map.txt needs a guess when you start at row 0, column 0",
      "$0 analyze map.txt --start 0,0",
    ],
    [
      "Ask in JSON, as a program would",
      `echo '{"mines":1,"board":["1.","..",".."]}' | $0 analyze --json`,
    ],
  ],
  async run(flags: Flags<typeof FLAGS>): Promise<number> {
    const analyze = analyzer({
      ...playOptionsFrom(flags),
      candidates: flags.get("candidates"),
    });
    const mines = flags.get("mines");
    flags.forbidTogether("bomb", ["hidden"]);
    const options = {
      bomb: flags.get("bomb"),
      hidden: flags.get("hidden"),
      reading: flags.get("reading"),
      mines,
      isPossible,
    };
    const toJson = (content: Content): string =>
      answerJson(content, flags, analyze);
    const [path] = flags.operands;
    // A program that plays through a pipe never passes these flags, so they
    // mean that the input is a file.
    const isFile = path !== undefined ||
      flags.has("mines", "hidden", "bomb", "reading");
    if (flags.has("json") && !isFile) return serve(stdin, options, toJson);
    if ((path ?? "-") === "-" && stdin.isTerminal) {
      tell(
        "Paste a board, then press Ctrl+D on a new line (Windows: Ctrl+Z, then Enter).",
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

/** Answers bad input with a line of JSON. Any other error is thrown again. */
function replyWith(error: unknown): InputError {
  if (!(error instanceof InputError) || error instanceof UsageError) {
    throw error;
  }
  stdout.write(`${JSON.stringify({ error: error.message })}\n`);
  return error;
}

/**
 * Answers each line as it arrives. A bad line gets an error, and the next is
 * still read.
 */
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
      // A program that leaves out the total has made a mistake. An answer with
      // no probabilities would hide it.
      if ("position" in content && content.position.mines === undefined) {
        throw new InputError(
          '"mines" is missing: each line needs the total number of mines',
        );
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

/**
 * Standard input may hold either a program's requests or one file, so look at
 * its start.
 */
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

/**
 * Every error gets a line of JSON. The first is also thrown, so that a person
 * sees its advice.
 */
async function answerFile(
  input: InputFile,
  options: ReadOptions,
  toJson: (content: Content) => string,
): Promise<number> {
  let first: unknown;
  const onBad = (error: unknown, content?: Content): void => {
    const reported = placed(input.name, replyWith(error)) as InputError;
    first ??=
      error instanceof ImpossiblePosition && content && "position" in content
        ? new ErrorWithEvidence(
          reported,
          impossibleLines(content.position, error.cell),
        )
        : reported;
  };
  try {
    for await (const content of contentsIn(input, options, onBad)) {
      readingLines(content).forEach(tell);
      try {
        stdout.write(`${toJson(content)}\n`);
      } catch (error) {
        onBad(error, content);
      }
    }
  } catch (error) {
    throw replyWith(error);
  }
  if (first) throw first;
  return 0;
}

/** The answer as one line of JSON, without the line ending. */
function answerJson(
  content: Content,
  flags: Flags<typeof FLAGS>,
  analyze: Analyzer,
): string {
  if ("position" in content) {
    const { position } = content;
    const reasons = flags.has("explain")
      ? explainPatterns(position)
      : undefined;
    return analysisJson(
      position,
      findingsOf(position, flags, analyze),
      reasons,
    );
  }
  const { field } = content, start = checkedStart(field, flags);
  return boardReportJson(field, start, fewestIfAsked(field, flags));
}

/**
 * The answer for people. It first says how another program's notation was read.
 */
function answer(
  content: Content,
  flags: Flags<typeof FLAGS>,
  analyze: Analyzer,
): string {
  const reading = readingLines(content).map((line) => `${line}\n`).join("");
  if ("field" in content) {
    const { field } = content, start = checkedStart(field, flags);
    return reading + boardReport(field, start, fewestIfAsked(field, flags)) +
      clicksAdvice(flags, true) +
      (flags.has("candidates") ? NO_CANDIDATES : "");
  }
  const { position } = content;
  const style = {
    colour: stdout.colour,
    width: windowSize()?.cols ?? Infinity,
    showsAll: flags.has("all"),
  };
  try {
    return reading + analysisReport(
      position,
      findingsOf(position, flags, analyze),
      style,
    ) + clicksAdvice(flags, false);
  } catch (error) {
    throw withEvidence(error, content);
  }
}

/** An impossible position may have been misread, so show it as it was read. */
function withEvidence(error: unknown, content: Content): unknown {
  return error instanceof ImpossiblePosition && "position" in content
    ? new ErrorWithEvidence(error, [
      ...readingLines(content),
      ...impossibleLines(content.position, error.cell),
    ])
    : error;
}

function hasTotal(position: ParsedPosition): position is View {
  return position.mines !== undefined;
}

function findingsOf(
  position: ParsedPosition,
  flags: Flags<typeof FLAGS>,
  analyze: Analyzer,
): Findings {
  if (hasTotal(position)) return analyze(position);
  const findings = analyzeWithoutTotal(position);
  return flags.has("candidates") ? { ...findings, candidates: null } : findings;
}

/**
 * Checks that the flags agree with the map, and returns the cell to start from.
 */
function checkedStart(field: Minefield, flags: Flags<typeof FLAGS>): Cell {
  const mines = flags.get("mines");
  if (mines !== undefined && mines !== field.mines) {
    throw new InputError(
      `--mines is ${flags.asTyped("mines")}, but this is a map with ${
        plural(field.mines, "mine")
      }`,
      "Leave out --mines. If this is a position, name its hidden cells with --hidden.",
    );
  }
  return flags.get("start")?.on(field) ?? startFor(field);
}

/** The fewest clicks for `analyze`, if `--clicks` asks for them. */
function fewestIfAsked(
  field: Minefield,
  flags: Flags<typeof FLAGS>,
): FewestClicks | undefined {
  return flags.has("clicks") ? fewestClicks(field) : undefined;
}

/** The last line that `analyze --clicks` prints for people. */
function clicksAdvice(flags: Flags<typeof FLAGS>, isMap: boolean): string {
  if (!flags.has("clicks")) return "";
  return isMap
    ? `To watch the clicks: ${commandFor("game")} replay FILE --fewest\n`
    : "--clicks was not used: it needs a map of the mines, and this is a position.\n";
}
