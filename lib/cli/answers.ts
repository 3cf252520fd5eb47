import {
  type Cell,
  HIDDEN,
  InputError,
  type Minefield,
  type View,
} from "../board/mod.ts";
import { explainPatterns } from "../coach/mod.ts";
import type { Content, Position } from "../formats/mod.ts";
import { stdout, windowSize } from "../platform/mod.ts";
import {
  type Analyzer,
  analyzeWithoutTotal,
  ImpossiblePosition,
} from "../solver/mod.ts";
import { plural } from "../text/mod.ts";
import {
  analysisReport,
  boardReport,
  boardReportJson,
  type Findings,
  startFor,
} from "../ui/reports/mod.ts";
import { analysisJson } from "./analysis_json.ts";
import { clicksAdvice, fewestIfAsked } from "./fewest.ts";
import type { Flags } from "./flags.ts";

// What `analyze` says of one board or position.

/** Enough of a huge position to tell two readings of its symbols apart. */
const ROWS_TRIED = 100;

/** False only if no mines fit a position, whatever their total. */
export function isPossible(position: Position): boolean {
  try {
    analyzeWithoutTotal(
      position.rows > ROWS_TRIED ? bandOf(position) : position,
    );
    return true;
  } catch (error) {
    if (error instanceof ImpossiblePosition) return false;
    throw error;
  }
}

/** Some rows from the first number on. The outer two only hold mines for the rest. */
function bandOf({ rows, cols, cells }: Position): Position {
  const first = Math.floor(cells.findIndex((shown) => shown > 0) / cols);
  const top = Math.max(Math.min(first - 1, rows - ROWS_TRIED), 0);
  const band = cells.slice(top * cols, (top + ROWS_TRIED) * cols);
  band.fill(HIDDEN, 0, cols).fill(HIDDEN, -cols);
  return { rows: ROWS_TRIED, cols, cells: band };
}

/** A line of JSON, without its ending. */
export function answerJson(
  content: Content,
  flags: Flags,
  analyze: Analyzer,
): string {
  if ("position" in content) {
    const { position } = content;
    const reasons = flags.has("explain")
      ? explainPatterns(position)
      : undefined;
    return analysisJson(position, findingsOf(position, analyze), reasons);
  }
  const { field } = content, start = checkedStart(field, flags);
  return boardReportJson(field, start, fewestIfAsked(field, flags));
}

/** A report for people, which starts with how a foreign notation was read. */
export function answer(
  content: Content,
  flags: Flags,
  analyze: Analyzer,
): string {
  const reading = content.reading ? `Read as ${content.reading}.\n` : "";
  if ("field" in content) {
    const { field } = content, start = checkedStart(field, flags);
    return reading + boardReport(field, start, fewestIfAsked(field, flags)) +
      clicksAdvice(flags, true);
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
      findingsOf(position, analyze),
      style,
    ) + clicksAdvice(flags, false);
  } catch (error) {
    if (!(error instanceof ImpossiblePosition) || !reading) throw error;
    throw new InputError(error.message, reading.trim(), error.code);
  }
}

function hasTotal(position: Position): position is View {
  return position.mines !== undefined;
}

function findingsOf(position: Position, analyze: Analyzer): Findings {
  return hasTotal(position) ? analyze(position) : analyzeWithoutTotal(position);
}

/** Where to start a map, once the flags are known to agree with it. */
function checkedStart(field: Minefield, flags: Flags): Cell {
  const mines = flags.text("mines");
  if (mines !== undefined && Number(mines) !== field.mines) {
    throw new InputError(
      `--mines is ${mines}, but this is a map with ${
        plural(field.mines, "mine")
      }`,
      "Leave --mines out or, for a position, name its hidden cells with --hidden.",
    );
  }
  return flags.cell("start", field) ?? startFor(field);
}
