// This folder reads and writes boards, positions and replays.

export {
  type Content,
  type ParsedPosition,
  type ReadOptions,
  Source,
} from "./content.ts";
export {
  asBoard,
  contentsOf,
  formatOf,
  formatOfLines,
  parseBoards,
  parseMap,
  parseReplay,
} from "./detect.ts";
export {
  isSave,
  makeLoggedGame,
  recordOfLoggedGame,
  startsGameLog,
} from "./our_games.ts";
export {
  asObject,
  choiceField,
  countField,
  type JsonObject,
  parseJsonObject,
} from "./json.ts";
export {
  parseJsonContent,
  startsJsonLines,
  startsRequests,
} from "./json_content.ts";
export {
  type Board,
  boardFromJson,
  boardToJson,
  GAME_FORMAT,
  makeJsonl,
  parseJsonl,
  parseSeed,
  seedField,
} from "./jsonl.ts";
export { makeLink, parseLink } from "./link.ts";
export { makeMbf, parseMbf } from "./mbf.ts";
export { makeMine, parseMine } from "./mine.ts";
export {
  makePosition,
  parsePosition,
  type PositionJson,
} from "./position_json.ts";
export { makeAvf, parseAvf } from "./replay/avf.ts";
export { makeEvf, parseEvf } from "./replay/evf.ts";
export {
  exportRecord,
  recordToConvert,
  REPLAY_FORMAT_NAMES,
  type ReplayFormatName,
} from "./replay/export.ts";
export { OTHER_EVF_MODES } from "./replay/modes.ts";
export { recordOfReplay } from "./replay/mouse.ts";
export { parseMvf } from "./replay/mvf.ts";
export { makeRawvf, parseRawvf } from "./replay/rawvf.ts";
export type { MouseAction, MouseStep, Replay } from "./replay/replay.ts";
export { parseRmv } from "./replay/rmv.ts";

export {
  BOARD_FORMAT_NAMES,
  type BoardFormat,
  type Format,
  formatByExtension,
  formatNamed,
} from "./table.ts";
export { makeTatham, parseTatham } from "./tatham.ts";
