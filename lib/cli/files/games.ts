// This file loads a whole game, with its moves, from a file or from the
// history.

import { cellName, InputError, type Minefield } from "../../board/mod.ts";
import { fewestClicks } from "../../coach/mod.ts";
import {
  contentsOf,
  formatOf,
  isSave,
  parseJsonObject,
  parseReplay,
  recordOfLoggedGame,
  recordToConvert,
  type Replay,
  Source,
  startsGameLog,
  startsJsonLines,
} from "../../formats/mod.ts";
import { CLASSIC_RULES, type GameRecord } from "../../game/mod.ts";
import { commandFor, InputFile } from "../../platform/mod.ts";
import {
  type GameResult,
  type Mode,
  parseSave,
  recordOf,
  type Session,
} from "../../session/mod.ts";
import { at, decodeText, plural, printable } from "../../text/mod.ts";
import { fewestText } from "../../ui/reports/mod.ts";
import { tell } from "../command.ts";
import { UsageError } from "../flags.ts";
import { firstOf } from "./boards.ts";
import { boardsOf } from "./contents.ts";
import { openStore } from "./store.ts";

/** A game to replay. `origin` says where it came from, for the heading. */
export interface LoadedGame {
  readonly record: GameRecord;
  readonly origin: string;
  readonly mode?: Mode;
}

/** Reads a saved game, a replay, or one game of a log from `simulate`. */
export async function loadGame(
  path: string,
  game?: number,
): Promise<LoadedGame> {
  using input = new InputFile(path);
  const bytes = await input.peek(startsGameLog);
  if (startsGameLog(bytes)) return await loggedGameIn(input, game);
  if (bytes.length === 0) {
    throw new InputError(`${input.name}: the file is empty`);
  }
  if (game !== undefined) {
    throw new UsageError("--game only works with a file from simulate --log");
  }
  input.checkLimit();
  return at(input.name, () => {
    const text = decodeText(bytes);
    if (isSave(text)) return fromSession(parseSave(text));
    const replay = replayIn(
      bytes,
      path,
      "Add --fewest to watch the fewest clicks that clear it.",
    );
    const player = printable(replay.player).slice(0, 80);
    return {
      record: recordToConvert(replay),
      origin: player && `, played by ${player}`,
    };
  });
}

/** People often name a map by mistake. `adviceForBoard` tells them what to do. */
export function replayIn(
  bytes: Uint8Array,
  path: string,
  adviceForBoard: string,
): Replay {
  try {
    return parseReplay(bytes, path);
  } catch (error) {
    if (!holdsBoard(bytes, path)) throw error;
    throw new InputError(
      "this is only a board, not a replay, so it has no moves",
      adviceForBoard,
    );
  }
}

function holdsBoard(bytes: Uint8Array, path: string): boolean {
  try {
    const file = new Source(bytes, path), format = formatOf(file);
    if (format.parseReplay) return false;
    const [first] = contentsOf(file, format);
    return first !== undefined && "field" in first;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * Finds the game numbered `wanted`, or else the first game, in a log of any
 * length.
 */
async function loggedGameIn(
  input: InputFile,
  wanted: number | undefined,
): Promise<LoadedGame> {
  const lines = input.lines();
  const isWanted = RegExp(
    wanted === undefined ? "\\S" : `"game"\\s*:\\s*${wanted}\\s*[,}]`,
  );
  for (
    let number = 1, line;
    (line = await lines.readLine()) !== null;
    number++
  ) {
    if (!isWanted.test(line)) continue;
    const place = `${input.name}: line ${number}`, text = line;
    const object = at(place, () => parseJsonObject(text));
    const record = at(place, () => recordOfLoggedGame(object));
    if (wanted === undefined && (await lines.readLine())?.trim()) {
      tell(`This is the first game of ${input.name}; --game N opens another.`);
    }
    const forfeit = object.forfeit ? ` (forfeited: ${object.forfeit})` : "";
    return { record, origin: printable(`, game ${object.game}${forfeit}`) };
  }
  throw new InputError(
    `${input.name} has no game ${wanted}`,
    'Each line of the log has its number in the field "game".',
  );
}

/** A game from the player's history. The last one is 1 game `back`. */
export async function loadFinishedGame(
  dataFolder: string | undefined,
  back: number,
): Promise<LoadedGame> {
  const store = openStore(dataFolder, false);
  const latest: GameResult[] = [];
  let count = 0;
  const warning = await store.readHistory((result) =>
    latest[count++ % back] = result
  );
  if (warning) tell(warning);
  if (count >= back) {
    return fromSession(store.finishedGame(latest[count % back]));
  }
  throw new InputError(
    count === 0
      ? "there is no finished game yet"
      : `there ${count === 1 ? "is" : "are"} only ${
        plural(count, "finished game")
      }`,
    `Play one with "${commandFor("game")} screen", or name a replay file.`,
  );
}

function fromSession(session: Session): LoadedGame {
  const { deal, mode, game: { field } } = session;
  const facts = [
    mode !== "classic" && mode,
    deal && `seed ${deal.seed}`,
    field.start !== undefined && `start ${cellName(field, field.start)}`,
  ];
  const origin = facts.filter(Boolean).map((fact) => `, ${fact}`).join("");
  return { record: recordOf(session), origin, mode };
}

/** The board of a saved game, or the first board of any other file. */
export async function loadBoardOfGame(
  path: string,
  reading?: number,
): Promise<Minefield> {
  using input = new InputFile(path);
  const text = decodeText(await input.peek(startsJsonLines));
  return isSave(text)
    ? at(input.name, () => parseSave(text)).game.field
    : await firstOf(boardsOf(input, { reading }), input.name);
}

/** The clicks are this far apart so that a person can follow them. */
const MILLISECONDS_A_CLICK = 500;

/** Turns the fewest clicks for a board into a game that can be watched. */
export function fewestGame(
  field: Minefield,
): LoadedGame {
  const fewest = fewestClicks(field);
  const moves = fewest.moves.map((move, index) => ({
    ...move,
    at: index * MILLISECONDS_A_CLICK,
  }));
  return {
    record: {
      field,
      rules: CLASSIC_RULES,
      moves,
      origin: { hadHelp: true, isBoardKnown: true },
    },
    origin: `, which takes ${fewestText(fewest)}`,
  };
}
