import type { GameRecord } from "../../game/mod.ts";
import { encodeText } from "../../text/mod.ts";
import { makeAvf } from "./avf.ts";
import { replayOfRecord } from "./clicks.ts";
import { makeEvf } from "./evf.ts";
import { recordOfReplay } from "./mouse.ts";
import { makeRawvf } from "./rawvf.ts";
import type { Replay } from "./replay.ts";

/** A format in which a game can be written, which is also its extension. */
export type ReplayFormatName = "rawvf" | "avf" | "evf";

const MAKERS: Record<ReplayFormatName, (replay: Replay) => Uint8Array> = {
  rawvf: (replay) => encodeText(makeRawvf(replay)),
  avf: makeAvf,
  evf: makeEvf,
};

export const REPLAY_FORMAT_NAMES = Object.keys(
  MAKERS,
) as readonly ReplayFormatName[];

/** A game as a replay file, with its wasted clicks where it has any. */
export function exportRecord(
  record: GameRecord,
  format: ReplayFormatName,
  player = "",
): Uint8Array {
  return MAKERS[format](replayOfRecord(record, player));
}

/** The game in a replay file. Whoever wrote that, a copy is a conversion. */
export function recordToConvert(replay: Replay): GameRecord {
  const origin = { ...replay.origin, isConverted: true };
  return { ...recordOfReplay(replay), origin };
}
