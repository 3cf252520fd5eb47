import {
  type DrillAdvice,
  type LossCause,
  MIN_INSIGHT_GAMES,
  MIN_TREND_GAMES,
  type Trend,
} from "../../coach/mod.ts";
import { type LevelInsights, MAX_INSIGHT_CELLS } from "../../session/mod.ts";
import { plural } from "../../text/mod.ts";
import { capitalised } from "../wording.ts";
import { wrap } from "../wrap.ts";
import { PATTERN_TITLES } from "./drill_texts.ts";

// The insights as lines of text, which both the full screen and `stats` show.

/** A line, and the part that it plays. The full screen gives each part a colour. */
export interface InsightLine {
  readonly text: string;
  readonly part: "plain" | "headline" | "heading" | "advice" | "note";
  /** The text of a table's row ends with this trend. */
  readonly trend?: Trend;
}

const CAUSE_NAMES: Readonly<Record<LossCause, string>> = {
  blunder: "blunders",
  needless: "needless guesses",
  poor: "poor guesses",
  luck: "luck",
};

const CAUSE_SENTENCES: Readonly<Record<LossCause, string>> = {
  blunder: "Blunders cost you most: opening a cell that had to be a mine.",
  needless: "Needless guesses cost you most: guessing while a cell was safe.",
  poor: "Poor guesses cost you most: there was a better guess.",
  luck: "Luck cost you more than any kind of mistake did.",
};

export const TREND_TEXTS: Readonly<Record<Trend, string>> = {
  improving: "improving",
  worsening: "getting worse",
  unclear: "no clear change",
  "too-few": "too few games",
};

export const COUNTED_GAMES_NOTE =
  "Each level and mode is counted separately. A game is left out if it had help, " +
  `was given up, or had a known board or over ${MAX_INSIGHT_CELLS} cells.`;

export const COLUMNS_NOTE =
  "Cost is how many wins you lost by your own choices. Luck is the " +
  "rest of your losses. " +
  "Ended is how many games you lost on such a move. " +
  "Extra is the time that a pattern adds to each game, compared " +
  "with moves that need only one number. " +
  `A trend needs ${MIN_TREND_GAMES} games.`;

const MOST_PATTERNS = 3, BAR_WIDTH = 14;
const BLANK: InsightLine = { text: "", part: "plain" };

export function adviceText({ pattern, reason, times }: DrillAdvice): string {
  return `${PATTERN_TITLES[pattern]}: ${
    reason === "missed"
      ? `a pattern you missed ${times} times`
      : "the pattern that slows you most"
  }`;
}

export function paragraphLines(
  text: string,
  part: InsightLine["part"],
  width: number,
): InsightLine[] {
  return wrap(text, width).map((text) => ({ text, part }));
}

/** One level's insights. `bar` is the character with which costs are drawn. */
export function insightLines(
  insights: LevelInsights,
  width: number,
  bar: string,
): InsightLine[] {
  const { games, lost, causes, practise, waiting, unreadable } = insights;
  const say = (text: string, part: InsightLine["part"]): InsightLine[] =>
    paragraphLines(text, part, width);
  const unread = unreadable === 0 ? [] : say(
    `Left out: ${plural(unreadable, "game")} whose file is gone or damaged.`,
    "note",
  );
  if (causes.length === 0) {
    const found = games + waiting;
    const text = found >= MIN_INSIGHT_GAMES ? "" : "Too few games to tell. " +
      `Insights need ${MIN_INSIGHT_GAMES} on this level, and you have ${found}.`;
    return [...say(text, "headline"), ...unread];
  }
  return [
    ...say(`You lost ${lost} of your last ${games} games.`, "plain"),
    ...say(lost > 0 ? CAUSE_SENTENCES[causes[0].cause] : "", "headline"),
    ...unread,
    BLANK,
    ...tableLines(causeColumns(insights, bar), causes, width),
    ...patternLines(insights, width),
    ...practise
      ? [BLANK, ...say(`Practise next. ${adviceText(practise)}.`, "advice")]
      : [],
  ];
}

/** A column of a table, with its heading first. */
interface InsightColumn {
  readonly cells: readonly string[];
  readonly width: number;
  readonly isLeft?: boolean;
}

function causeColumns({ causes }: LevelInsights, bar: string): InsightColumn[] {
  const most = Math.max(causes[0].cost, 1);
  const barOf = (cost: number): string =>
    ` ${bar.repeat(Math.max(0, Math.round(BAR_WIDTH * cost / most)))}`;
  return [
    nameColumn("Losses", causes.map((c) => capitalised(CAUSE_NAMES[c.cause]))),
    { cells: ["Cost", ...causes.map((c) => tenths(c.cost))], width: 7 },
    {
      cells: ["", ...causes.map(({ cost }) => barOf(cost))],
      width: BAR_WIDTH + 1,
      isLeft: true,
    },
    { cells: ["Ended", ...causes.map(({ fatal }) => `${fatal}`)], width: 7 },
  ];
}

function patternLines(
  { patterns }: LevelInsights,
  width: number,
): InsightLine[] {
  // One number is always shown, because the others are compared with it.
  const slowest = patterns.filter(({ pattern }) => pattern !== "basic")
    .slice(0, MOST_PATTERNS);
  const rows = patterns.filter((row) =>
    slowest.includes(row) || row.pattern === "basic"
  );
  const seconds = (value: number): string => `${tenths(value)} s`;
  const columns = [
    nameColumn("Slowest patterns", rows.map((r) => PATTERN_TITLES[r.pattern])),
    { cells: ["Each", ...rows.map((r) => seconds(r.seconds))], width: 7 },
    {
      cells: ["Extra", ...rows.map((r) => seconds(r.extraSeconds))],
      width: 15,
    },
    { cells: ["Used", ...rows.map(({ uses }) => `${uses}`)], width: 7 },
  ];
  return rows.length === 0 ? [] : [BLANK, ...tableLines(columns, rows, width)];
}

function nameColumn(heading: string, names: readonly string[]): InsightColumn {
  return { cells: [heading, ...names], width: 16, isLeft: true };
}

/** Rounds first, so that a tiny negative value does not show as -0.0. */
function tenths(value: number): string {
  return (Math.round(10 * value) / 10).toFixed(1);
}

/**
 * Each row ends with its trend. A narrow window drops the last columns before
 * it, and where even two are too wide, the trend gets a line of its own.
 */
function tableLines(
  columns: readonly InsightColumn[],
  rows: readonly { readonly trend: Trend | null }[],
  width: number,
): InsightLine[] {
  const widthOf = (count: number): number =>
    columns.slice(0, count).reduce((sum, { width }) => sum + width, 0) + 3 +
    TREND_TEXTS.unclear.length;
  let count = columns.length;
  while (count > 2 && widthOf(count) > width) count--;
  const textAt = (row: number): string =>
    columns.slice(0, count).map(({ cells, width, isLeft }) =>
      isLeft ? cells[row].padEnd(width) : cells[row].padStart(width)
    ).join("");
  const fits = widthOf(count) <= width;
  return [
    { text: textAt(0) + (fits ? "   Trend" : ""), part: "heading" },
    ...rows.flatMap(({ trend }, index): InsightLine[] => {
      const text = textAt(index + 1), part = "plain";
      if (!trend) return [{ text, part }];
      const ending = `   ${TREND_TEXTS[trend]}`;
      return fits
        ? [{ text: text + ending, part, trend }]
        : [{ text, part }, { text: ending, part, trend }];
    }),
  ];
}
