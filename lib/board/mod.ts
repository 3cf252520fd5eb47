// Cells, levels, minefields, views, and the coursework's map file.

export { type ErrorCode, InputError } from "./errors.ts";
export {
  type Cell,
  cellAt,
  cellCount,
  cellName,
  cellsWhere,
  centreOf,
  checkSize,
  coordinatesOf,
  findCell,
  isCell,
  mapRows,
  MAX_SIDE,
  neighbours,
  sideNeighbours,
  type Size,
} from "./grid.ts";
export {
  FIRST_RULES,
  firstMoveCells,
  type FirstRule,
  type Level,
  LEVEL_NAMES,
  levelLabel,
  type LevelName,
  levelName,
  levelOf,
  LEVELS,
  openingCells,
} from "./levels.ts";
export {
  asWrittenMap,
  makeMap,
  mayBeWrittenMap,
  minefieldOfRows,
  rowsOfMinefield,
} from "./map_file.ts";
export { type BoardMetrics, measure } from "./metrics.ts";
export { createMinefield, hintAt, type Minefield } from "./minefield.ts";
export { FLAG, HIDDEN, hiddenView, type View } from "./view.ts";
