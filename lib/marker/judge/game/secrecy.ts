// The real map must stay a secret until the game has ended.

import { FLAG } from "../../../board/mod.ts";
import {
  type PrintedLayout,
  type PrintedTurn,
  screenText,
  showsRealMap,
} from "../../read/mod.ts";
import type { ProgramRun } from "../../run/mod.ts";
import type { GameFault } from "./fault.ts";
import type { ExpectedGame } from "./script.ts";

const QUOTED_LINES = 24;

/**
 * Gives a test for each turn of one run, while its game goes on. `count` is the
 * number of steps that have been played.
 */
export function secrecyJudge(
  { field, games }: ExpectedGame,
  run: ProgramRun,
  { layout, prompt, skipped }: {
    layout: PrintedLayout;
    prompt: RegExp;
    skipped: number;
  },
): (turn: PrintedTurn, count: number) => GameFault[] {
  // The search is slow, and a map makes a turn longer. So of the turns that
  // have about the same length, only the first is searched.
  const lengths = new Set<number>();
  return (turn, count) => {
    const texts = lengths.has(turn.text.length >> 5) ? [] : [turn.text];
    lengths.add(turn.text.length >> 5);
    if (count === 0 && skipped > 0) {
      texts.push(...screenText(run.output).split(prompt, skipped));
    }
    // We cannot tell when an error message was printed, so they count only in a
    // game that is neither won nor lost.
    if (count === games.length - 1 && run.errors) {
      texts.push(screenText(run.errors));
    }
    const isAllFlagged = field.mined.every((mine, cell) =>
      !mine || games[count].cells[cell] === FLAG
    );
    const text = !isAllFlagged &&
      texts.find((text) => showsRealMap(text, field, layout.hidden));
    if (!text) return [];
    return [{
      check: "board",
      what: "the program shows where the bombs are, before the game has ended",
      cause: "code that prints the real map for testing was left in",
      printed: text.split("\n").filter((line) => /\S/.test(line))
        .slice(0, QUOTED_LINES).map((line) => line.slice(0, 200)).join("\n"),
    }];
  };
}
