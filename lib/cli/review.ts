import { fewestClicks, QUICK_LIMIT, reviewGame } from "../coach/mod.ts";
import type { GameRecord } from "../game/mod.ts";
import { stdout } from "../platform/mod.ts";
import { forgivesGuesses, type Mode } from "../session/mod.ts";
import { reviewReport } from "../ui/reports/mod.ts";
import { type Flags, namesOf, switchFlag } from "./flags.ts";
import { reviewJson } from "./review_json.ts";

export const REVIEW_FLAGS = {
  review: switchFlag(
    "Print the moments that mattered, and skill apart from luck",
  ),
  all: switchFlag("The review, with the verdict on every move"),
  json: switchFlag("The review as JSON"),
};

export function wantsReview(flags: Flags<typeof REVIEW_FLAGS>): boolean {
  return flags.has(...namesOf(REVIEW_FLAGS));
}

/** `heading` says what game this is, for people. */
export function printReview(
  flags: Flags<typeof REVIEW_FLAGS>,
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
