import { InputError } from "../../board/mod.ts";
import { type Line, lineError, linesOf } from "../../text/mod.ts";
import type { Content, ReadOptions } from "../content.ts";
import { arrayLines } from "./arrays.ts";
import { copiedPosition } from "./copied.ts";
import { type Grid, MAP_ADVICE } from "./grid.ts";
import { contentOf } from "./meaning.ts";
import { checkNeighbour } from "./neighbours.ts";
import { gridsIn } from "./pieces.ts";
import { type Section, sectionsOf } from "./sections.ts";
import { checkSizeLine, sizeInTitle } from "./sizes.ts";
import { named, roleOf } from "./symbols.ts";
import { checkTitle, isProse, totalIn } from "./titles.ts";

/** A grid, with the text around it. */
interface Placed {
  readonly grid: Grid;
  readonly section: Section;
  /** The lines of words below it. */
  readonly below: readonly Line[];
}

/**
 * The boards and positions that are drawn in a text, in any notation: its lines
 * are parted into sections, those are cut into grids, and the symbols of each
 * grid say what it is.
 */
export function* parseGrids(
  text: string,
  options: ReadOptions,
): Generator<Content> {
  const isNamed = (options.bomb ?? options.hidden) !== undefined;
  const copied = isNamed ? undefined : copiedPosition(text, options.mines);
  if (copied) return yield { position: copied.position };
  const arrays = arrayLines(text);
  const sections = sectionsOf(arrays.length > 0 ? arrays : linesOf(text));
  const placed = withoutRules(
    sections.flatMap((section, i) =>
      gridsIn(section.body, section.size !== undefined).map((grid) => ({
        grid,
        section,
        below: sections[i + 1]?.titles ?? [],
      }))
    ),
  );
  if (placed.length === 0) throw noBoard(sections);
  checkTitles(placed);
  const isOurs = !/[^01 \r\n]/.test(text);
  for (const one of placed) {
    const content = read(one, placed.length === 1, options);
    yield isOurs ? { ...content, reading: undefined } : content;
  }
}

/** A post's `---` between two lines of text is no board of one row. */
function withoutRules(placed: Placed[]): Placed[] {
  const isRule = ({ grid, section }: Placed): boolean =>
    grid.rows === 1 && !section.size && /^[-=_~]+$/.test(grid.cells);
  const boards = placed.filter((one) => !isRule(one));
  const widths = new Set(boards.map(({ grid }) => grid.cols));
  return boards.length === 0
    ? placed
    : placed.filter((one) => !isRule(one) || widths.has(one.grid.cols));
}

function noBoard(sections: readonly Section[]): InputError {
  const [first, second] = sections
    .flatMap(({ titles, body }) => [...titles, ...body])
    .filter(([content]) => content.trim() !== "");
  if (!first) return new InputError("the file is empty", MAP_ADVICE);
  const fieldsOf = ([content]: Line): string[] => content.split(/[,;\t]/);
  const fields = fieldsOf(first), word = fields.findIndex(isProse);
  const isSheet = second && fields.length > 2 && word >= 0 &&
    fieldsOf(second).length === fields.length;
  const cause = isSheet
    ? `value ${word + 1} is ${named(fields[word].trim())}, which is no cell`
    : `${
      named(first[0].trim().replaceAll("\t", " "))
    } has no row of a board below it`;
  return lineError(first[1], cause, MAP_ADVICE);
}

function checkTitles(placed: readonly Placed[]): void {
  placed.forEach(({ grid, section, below }, i) => {
    const isFirst = placed[i - 1]?.section !== section;
    const isLast = placed[i + 1]?.section !== section;
    if (isFirst) {
      for (const title of section.titles) checkTitle(title, grid);
      checkNeighbour(section.titles.at(-1), grid, section.body);
    }
    if (isLast) {
      for (const title of below) checkTitle(title, grid);
      checkNeighbour(below[0], grid, section.body);
    }
    // One row is too little to be taken for a board without its size or a name.
    const isNamed = section.size ||
      (isFirst && section.titles.some(([title]) => /\d/.test(title)));
    if (placed.length === 1 || grid.rows > 1 || isNamed) return;
    const [title] = isLast && i === 0 ? below : section.titles;
    throw lineError(
      title?.[1] ?? grid.lines[0],
      `text parts the row on line ${grid.lines[0]} from the others`,
      MAP_ADVICE,
    );
  });
}

function read(
  { grid, section, below }: Placed,
  isAlone: boolean,
  options: ReadOptions,
): Content {
  const isMap = !/[^01]/.test(grid.cells);
  const titled = isMap ? [] : section.titles.map(sizeInTitle);
  for (const size of [section.size, ...titled]) {
    if (size) checkSizeLine(size, grid);
  }
  const around = [...section.titles, ...isAlone ? below : []];
  const stated = section.size?.mines ?? statedTotal(around, grid);
  const mines = options.mines ?? stated;
  // An exercise may have a board of dots alone, which is no untouched position.
  const isExercise = section.size !== undefined && mines === undefined &&
    grid.symbols.length === 1;
  const isPossible = isExercise ? undefined : options.isPossible;
  const content = contentOf(grid, { ...options, mines, isPossible });
  if ("position" in content) return content;
  const found = content.field.mines;
  if (found === 0 && isAlone && !section.size) {
    throw new InputError("the map has no bomb", MAP_ADVICE);
  }
  if (section.size && (section.size.mines ?? found) !== found) {
    const cause = `${stated} mines are given, but the board below has ${found}`;
    throw lineError(section.size.line, cause);
  }
  return content;
}

function statedTotal(lines: readonly Line[], grid: Grid): number | undefined {
  const flags = grid.symbols.filter((symbol) => roleOf(symbol) === "flag")
    .reduce((sum, flag) => sum + grid.cells.split(flag).length - 1, 0);
  const totals = new Set(lines.flatMap(([content]) => {
    const total = totalIn(content);
    return total ? [total.mines + (total.isLeft ? flags : 0)] : [];
  }));
  return totals.size === 1 ? [...totals][0] : undefined;
}
