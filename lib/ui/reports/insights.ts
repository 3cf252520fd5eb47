import { MIN_INSIGHT_GAMES } from "../../coach/mod.ts";
import type { LevelInsights } from "../../session/mod.ts";
import { plural } from "../../text/mod.ts";
import {
  COLUMNS_NOTE,
  COUNTED_GAMES_NOTE,
  insightLines,
} from "../coach/mod.ts";
import { wrap } from "../wrap.ts";

const WIDTH = 77;

export function section(title: string, lines: readonly string[]): string {
  const body = lines.map((line) => `${`  ${line}`.trimEnd()}\n`).join("");
  return `${title}\n${body}`;
}

/** The sections that `stats` prints. `command` is what to type to run the game. */
export function insightSections(
  all: readonly LevelInsights[],
  command: string,
): string[] {
  const told = all.filter(({ games, waiting, unreadable }) =>
    games + waiting + unreadable >= MIN_INSIGHT_GAMES
  );
  const notes = told.length === 0
    ? `Too few games to tell. Insights need ${MIN_INSIGHT_GAMES} on one level.`
    : told.some(({ causes }) => causes.length > 0) && COLUMNS_NOTE;
  return [
    ...told.map((insights) =>
      section(`insights: ${insights.level}`, levelLines(insights, command))
    ),
    section(
      "about the insights",
      wrap([notes, COUNTED_GAMES_NOTE].filter(Boolean).join(" "), WIDTH),
    ),
  ];
}

function levelLines(insights: LevelInsights, command: string): string[] {
  const { waiting, practise } = insights;
  const lines = insightLines(insights, WIDTH, "#").map(({ text }) => text);
  if (practise) {
    lines.push(`To start: ${command} drill --pattern ${practise.pattern}`);
  }
  if (waiting > 0) {
    lines.push(
      `Not reviewed yet: ${
        plural(waiting, "game")
      }. Add --review to count every game.`,
    );
  }
  return lines;
}
