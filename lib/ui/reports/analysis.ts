import { type Cell, cellName } from "../../board/mod.ts";
import {
  type Deduction,
  deductionRemarks,
  deductionsOf,
  patternName,
  textWithPlaces,
} from "../../coach/mod.ts";
import type { ParsedPosition } from "../../formats/mod.ts";
import type { Analysis } from "../../solver/mod.ts";
import { plural } from "../../text/mod.ts";
import { boxedBoard } from "../boxed_board.ts";
import { illustrated } from "../coach/mod.ts";
import { type ColourPair, paint } from "../palette/colour.ts";
import {
  MINE_COLOURS,
  RISK_COLOURS,
  SAFE_COLOURS,
} from "../palette/line_colours.ts";
import { PROMPT_SYMBOLS, symbolOf } from "../symbols.ts";
import { percent } from "../wording.ts";
import { wrap } from "../wrap.ts";
import { candidateLines } from "./candidates.ts";

export interface ReportStyle {
  readonly colour: boolean;
  /** How many characters fit on a line. */
  readonly width: number;
  /** Whether to print everything, even when it is too long for a screen. */
  readonly showsAll: boolean;
}

/**
 * An analysis. When the mine total is not known, it has no probabilities, and
 * any candidates that were asked for are `null`.
 */
export type Findings =
  & Omit<Analysis, "probability" | "candidates">
  & Partial<Pick<Analysis, "probability">>
  & { readonly candidates?: Analysis["candidates"] | null };

const DRAWN_SIDE = 50, LISTED_REASONS = 20, LISTED_CELLS = 8;
/** The limits on the width of a reason. */
const NARROWEST = 40, WIDEST = 79;

/** An analysis for people: a heat map, the certain cells, and the best move. */
export function analysisReport(
  position: ParsedPosition,
  findings: Findings,
  style: ReportStyle,
): string {
  const { rows, cols, mines } = position, { candidates } = findings;
  const total = mines === undefined ? "no mine total" : plural(mines, "mine");
  const isDrawn = style.showsAll || Math.max(rows, cols) <= DRAWN_SIDE;
  const lines = [
    `${rows}x${cols}, ${total}. Cells are row,column from 0.`,
    ...!isDrawn
      ? summaryLines(position, findings)
      : isFirstMove(position, findings)
      ? untouchedLines(position, style)
      : [
        heatBoard(position, findings, style),
        "",
        reasonLines(position, style),
      ],
    "",
    ...adviceLines(position, findings),
    ...candidates?.length && mines !== undefined
      ? ["", ...candidateLines({ ...position, mines }, candidates, style.width)]
      : [],
  ];
  return `${lines.join("\n")}\n`;
}

/** Whether the best move is safe only because no cell is open yet. */
function isFirstMove({ cells }: ParsedPosition, findings: Findings): boolean {
  const { best, safe } = findings;
  return best !== undefined && !safe.includes(best) &&
    cells.every((shown) => shown < 0);
}

/** Before the first move no cell is a risk, so the board shows no chances. */
function untouchedLines(view: ParsedPosition, style: ReportStyle): string[] {
  const board = boxedBoard(
    view,
    (cell) => symbolOf(view.cells[cell], PROMPT_SYMBOLS, style.colour),
  );
  return [`${board}No cell is open yet.`];
}

function reasonLines(
  position: ParsedPosition,
  style: ReportStyle,
): string {
  const steps = [...deductionsOf(position)], { showsAll } = style;
  // When the list must be cut, steps that use a single number are dropped
  // first, because a reader can find those most easily.
  const listed = new Set(
    steps.toSorted((a, b) =>
      Number(a.pattern === "basic") - Number(b.pattern === "basic")
    )
      .slice(0, showsAll ? Infinity : LISTED_REASONS),
  );
  const more = steps.length - listed.size;
  return [
    steps.length > 0 ? "Certain:" : "No cell is certain.",
    ...steps.filter((step) => listed.has(step))
      .map((step) => reasonText(position, step, style)),
    ...more > 0
      ? [`  And ${plural(more, "more step")}. Add --all to see every reason.`]
      : [],
  ].join("\n").replace(/\n{3}/g, "\n\n").trimEnd();
}

/**
 * A single number is easy to find on the heat map, so its cells are named by
 * their places. Any other reason gets a picture with letters.
 */
function reasonText(
  position: ParsedPosition,
  step: Deduction,
  style: ReportStyle,
): string {
  const remarks = deductionRemarks(position, step);
  const width = Math.max(style.width, NARROWEST);
  if (step.pattern === "basic") {
    const text = textWithPlaces(remarks[0], (cell) => cellName(position, cell));
    return `  ${wrap(text, width - 4).join("\n    ")}`;
  }
  const picture = illustrated(position, remarks, {
    colour: style.colour,
    width: Math.min(width, WIDEST) - 2,
  });
  return `\nBy ${patternName(step)}:\n${picture}`.replace(/^(?=.)/gm, "  ");
}

function summaryLines(
  size: ParsedPosition,
  { safe, mined }: Findings,
): string[] {
  const line = (label: string, cells: readonly Cell[]): string => {
    const first = cells.slice(0, LISTED_CELLS).map((cell) =>
      cellName(size, cell)
    );
    const rest = cells.length > first.length ? " ..." : "";
    return `${label} (${cells.length}): ${first.join(" ") || "none"}${rest}`;
  };
  return [
    line("Safe", safe),
    line("Mines", mined),
    "The board is too large for a screen. Add --all to print it and every reason.",
  ];
}

function adviceLines(position: ParsedPosition, findings: Findings): string[] {
  const { best, probability, winChance } = findings;
  const lines: string[] = [];
  if (best !== undefined) {
    const risk = !probability || findings.safe.includes(best)
      ? "which is safe"
      : isFirstMove(position, findings)
      ? "which is safe, because the first move never hits a mine"
      : `a guess with a ${percent(probability[best])} risk`;
    lines.push(`Best move: ${cellName(position, best)}, ${risk}.`);
    if (winChance !== undefined) {
      lines.push(`Chance of winning with perfect play: ${percent(winChance)}.`);
    }
  } else if (probability) {
    lines.push("The game is over: only mines are hidden.");
  }
  if (!probability) {
    lines.push(
      "To see the chances, give the total number of mines with --mines.",
      "The total may also make more cells certain.",
    );
  }
  if (!findings.exact) {
    lines.push(
      "This position is too complex to count exactly. The chances are estimates,",
      "and more cells may be certain.",
    );
  }
  return lines;
}

function heatBoard(
  view: ParsedPosition,
  findings: Findings,
  style: ReportStyle,
): string {
  const { probability } = findings;
  const isRoomy = probability !== undefined && 4 * view.cols + 8 <= style.width;
  const heatOf = heatMap({
    ...findings,
    probability: probability ?? new Float64Array(view.cells.length),
  });
  const board = boxedBoard(view, (cell) => {
    const heat = view.cells[cell] < 0 ? heatOf(cell) : undefined;
    if (!heat || (!probability && !heat.isCertain)) {
      const symbol = symbolOf(view.cells[cell], PROMPT_SYMBOLS, style.colour);
      return isRoomy ? `  ${symbol}` : symbol;
    }
    const text = isRoomy && !heat.isCertain
      ? percent(probability[cell], 0)
      : heat.symbol;
    const padded = text.padStart(isRoomy ? 3 : 1);
    return style.colour ? paint(padded, heat.colours) : padded;
  }, isRoomy ? 3 : 1);
  if (!probability) return `${board}o safe, x mine`;
  return board +
    (isRoomy ? "o safe, x mine, % the chance of a mine" : HEAT_LEGEND);
}

/**
 * One character for each tenth of risk, so that the map can be read without
 * colour.
 */
const TENTHS = "abcdefghij";

const HEAT_LEGEND =
  "o safe, x mine; risk: a under 10%, b under 20%, and so on to j";

/** How a hidden cell is drawn in a heat map. */
interface Heat {
  readonly symbol: string;
  readonly isCertain: boolean;
  readonly colours: ColourPair;
}

const SAFE_HEAT: Heat = {
  symbol: "o",
  isCertain: true,
  colours: SAFE_COLOURS,
};
const MINE_HEAT: Heat = {
  symbol: "x",
  isCertain: true,
  colours: MINE_COLOURS,
};

function heatMap(analysis: Omit<Analysis, "candidates">): (cell: Cell) => Heat {
  const safe = new Set(analysis.safe), mined = new Set(analysis.mined);
  return (cell) => {
    if (safe.has(cell)) return SAFE_HEAT;
    if (mined.has(cell)) return MINE_HEAT;
    const tenth = Math.min(
      Math.floor(analysis.probability[cell] * 10 + 1e-9),
      9,
    );
    return {
      symbol: TENTHS[tenth],
      isCertain: false,
      colours: RISK_COLOURS[tenth],
    };
  };
}
