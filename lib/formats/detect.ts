import { type Board, parseJsonl } from "./jsonl.ts";
import { parseMap } from "./map.ts";
import { decodeText } from "./text.ts";

/** Reads the boards in a file of any board format, recognised by content. */
export function parseBoards(bytes: Uint8Array): Board[] {
  const text = decodeText(bytes);
  return /^\s*\{/.test(text) ? parseJsonl(text) : [{ field: parseMap(text) }];
}
