import { InputError } from "../board/mod.ts";
import type { Practice } from "../coach/mod.ts";
import { choiceField, countField } from "../formats/mod.ts";
import { parseVersioned } from "./stored.ts";

// The lines of the log of solved lessons and timed drills. They are not in the
// log of answers, because an earlier release would call them damaged there.

const VERSION = 1;

export function makePractice(practice: Practice, date: string): string {
  return JSON.stringify({ version: VERSION, date, ...practice });
}

export function parsePractice(line: string): Practice {
  const object = parseVersioned(line, VERSION), { lesson } = object;
  const kind = choiceField(object, "kind", ["lesson", "timed"]);
  if (kind === "timed") return { kind, score: countField(object, "score") };
  if (typeof lesson === "string") return { kind, lesson };
  throw new InputError('"lesson" must be the name of a lesson');
}
