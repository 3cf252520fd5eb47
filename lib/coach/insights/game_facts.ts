import { FLAG, HIDDEN, type View } from "../../board/mod.ts";
import type { GameRecord } from "../../game/mod.ts";
import { mistakesAmong } from "../drill/mistakes.ts";
import { mistakeIn, momentAt } from "../moments.ts";
import type { GuessMode } from "../move_value.ts";
import type { Pattern } from "../patterns/deduction.ts";
import { proofOf } from "../cell_proof.ts";
import { review, type ReviewedMove } from "../review.ts";

/** The kinds of move that give away some of the chance of winning. */
export const FAULTS = ["blunder", "needless", "poor"] as const;
export type MoveFault = typeof FAULTS[number];

export const LOSS_CAUSES = [...FAULTS, "luck"] as const;
export type LossCause = typeof LOSS_CAUSES[number];

/** How one pattern went in one game. */
export interface PatternFacts {
  /** How often a move needed it, and the time taken before those moves. */
  uses: number;
  milliseconds: number;
  /** The blunders and needless guesses that overlooked it, and their cost. */
  misses: number;
  cost: number;
}

/** All that the insights need to know about one game. */
export interface GameFacts {
  /** How many moves opened something. */
  readonly moves: number;
  /** A game that was won has none. */
  readonly lostTo?: LossCause;
  /** The chance of winning that each kind of fault gave away. */
  readonly costs: Readonly<Record<MoveFault, number>>;
  readonly patterns: Partial<Record<Pattern, PatternFacts>>;
  /** The moves that the drill of mistakes will ask about. */
  readonly mistakes: readonly number[];
}

/** After a longer wait than this, the player was probably not thinking about the game. */
const LONGEST_THOUGHT_MS = 30_000;

/** Works out a game's facts. It yields after each move, so that input need not wait. */
export function* factsInSteps(
  record: GameRecord,
  mode: GuessMode,
): Generator<void, GameFacts> {
  const costs = { blunder: 0, needless: 0, poor: 0 };
  const patterns: GameFacts["patterns"] = {}, moves: ReviewedMove[] = [];
  const factsOf = (pattern: Pattern): PatternFacts =>
    patterns[pattern] ??= { uses: 0, milliseconds: 0, misses: 0, cost: 0 };
  let lostTo: LossCause | undefined, lastUse = "";
  for (const reviewed of review(record, 0, mode)) {
    const before = moves.at(-1);
    moves.push(reviewed);
    yield;
    if (before && reviewed.verdict === "certain") {
      const key = proofOf(withoutFlags(reviewed.view), reviewed.cell)?.key;
      if (!key) continue;
      // One pattern may open several cells in a row, and is still seen only once.
      const use = `${key.pattern} ${key.numbers}`, facts = factsOf(key.pattern);
      if (use !== lastUse || key.pattern === "basic") facts.uses++;
      lastUse = use;
      const waited = reviewed.move.at - before.move.at;
      facts.milliseconds += Math.min(waited, LONGEST_THOUGHT_MS);
      continue;
    }
    const mistake = mistakeIn(reviewed), cost = reviewed.cost ?? 0;
    if (reviewed.isFatal) lostTo = mistake ?? "luck";
    // A guess that is too good to be called poor may still cost a little.
    costs[mistake ?? "poor"] += cost;
    if (mistake !== "blunder" && mistake !== "needless") continue;
    yield;
    const missed = momentAt(reviewed, "needless").proof?.key.pattern;
    if (!missed) continue;
    factsOf(missed).misses++;
    factsOf(missed).cost += cost;
  }
  const mistakes = mistakesAmong(moves);
  return { moves: moves.length, lostTo, costs, patterns, mistakes };
}

/**
 * A player who flags the mine of a 1-2 and then chords has used the 1-2. With
 * the flag in view, the proof would need only a single number.
 */
function withoutFlags(view: View): View {
  const cells = view.cells.map((shown) => shown === FLAG ? HIDDEN : shown);
  return { ...view, cells };
}
