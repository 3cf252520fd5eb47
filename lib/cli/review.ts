import { fewestClicks, QUICK_LIMIT, reviewGame } from "../coach/mod.ts";
import type { GameRecord } from "../game/mod.ts";
import { stdout } from "../platform/mod.ts";
import { forgivesGuesses, type Mode } from "../session/mod.ts";
import { reviewReport } from "../ui/reports/mod.ts";
import type { Flags, FlagTable } from "./flags.ts";
import { reviewJson } from "./review_json.ts";

export const REVIEW_FLAGS: FlagTable = {
  review: ["", "Print the moments that mattered, and skill apart from luck"],
  all: ["", "The review, with the verdict on every move"],
  json: ["", "The review as JSON"],
};

export function wantsReview(flags: Flags): boolean {
  return Object.keys(REVIEW_FLAGS).some((name) => flags.has(name));
}

/** `heading` says what game this is, for people. */
export function printReview(
  flags: Flags,
  record: GameRecord,
  heading: string,
  mode: Mode = "classic",
): void {
  const study = reviewGame(record, forgivesGuesses(mode));
  const fewest = fewestClicks(
    record.field,
    flags.has("json") ? {} : { limit: QUICK_LIMIT },
  );
  if (flags.has("json")) return stdout.write(`${reviewJson(study, fewest)}\n`);
  stdout.write(heading);
  const style = { colour: stdout.colour, listsAll: flags.has("all") };
  for (const text of reviewReport(study, fewest, style)) stdout.write(text);
}
