// Every replay that we write names this program and says how the game was
// played, so that it cannot pass for a record from another program. One text
// does both in every format: `Minesweeper for the console 1.2.0 (with help)`.

import type { GameOrigin } from "../../game/mod.ts";
import { VERSION } from "../../text/mod.ts";
import type { Replay } from "./replay.ts";

const PROGRAM = "Minesweeper for the console";
const HELP = "with help", KNOWN_BOARD = "known board", CONVERTED = "converted";

export const MARKED_MODES = ["no-guess", "fair", "strict"] as const;

export function signatureOf(origin: GameOrigin): string {
  const notes = [
    origin.hadHelp && HELP,
    MARKED_MODES.some((mode) => mode === origin.mode) && `${origin.mode} mode`,
    origin.evfMode && `EVF mode ${origin.evfMode}`,
    origin.isBoardKnown && KNOWN_BOARD,
    origin.isConverted && CONVERTED,
  ].filter(Boolean).join(", ");
  return `${PROGRAM} ${VERSION}${notes && ` (${notes})`}`;
}

/**
 * What a file says of its game, if `text` is our signature. A plain game has no
 * `origin`, so that it reads back exactly as it was given.
 */
export function readSignature(
  text: string,
): Pick<Replay, "origin"> | undefined {
  // RAWVF is text, and a web page that shows it may change its spaces.
  text = text.replace(/\s+/g, " ");
  if (!text.includes(PROGRAM)) return undefined;
  const notes = /\(([^()]*)\)/.exec(text)?.[1].split(", ") ?? [];
  const mode = MARKED_MODES.find((mode) => notes.includes(`${mode} mode`));
  const evfMode = Number(/\bEVF mode (\d{1,4})\b/.exec(text)?.[1]);
  const origin = {
    ...mode && { mode },
    ...evfMode > 0 && { evfMode },
    ...notes.includes(HELP) && { hadHelp: true },
    ...notes.includes(KNOWN_BOARD) && { isBoardKnown: true },
    ...notes.includes(CONVERTED) && { isConverted: true },
  };
  return Object.keys(origin).length > 0 ? { origin } : {};
}
