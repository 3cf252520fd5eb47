import { asObject, countField } from "../formats/mod.ts";
import { parseVersioned } from "./stored.ts";

// The releases did not write in the history how many flags a game had. Reading
// that from thousands of games would slow every start, so the counts are kept.

const VERSION = 1;

export function makeFlagCounts(counts: ReadonlyMap<string, number>): string {
  const flags = Object.fromEntries(counts);
  return `${JSON.stringify({ version: VERSION, flags })}\n`;
}

/** Gives the count for each game's id. */
export function parseFlagCounts(text: string): Map<string, number> {
  const flags = asObject(parseVersioned(text, VERSION).flags, '"flags"');
  return new Map(Object.keys(flags).map((id) => [id, countField(flags, id)]));
}
