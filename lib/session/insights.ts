import { cellCount } from "../board/mod.ts";
import {
  factsInSteps,
  type GameFacts,
  type InsightSummary,
  MIN_INSIGHT_GAMES,
  type Progress,
  summariseGames,
} from "../coach/mod.ts";
import type { GameResult } from "./history.ts";
import { recordsLabel } from "./records.ts";
import { recordOf } from "./session.ts";
import { type Store, unlessBad } from "./store.ts";

/** A level's insights cover this many of its latest games. */
const GAMES_PER_LEVEL = 100;
/** The level that the player plays now is the most common one in this many games. */
const LATEST_GAMES = 30;
/** On a larger board, one step of a review could keep a key waiting. */
export const MAX_INSIGHT_CELLS = 2500;

/** What the latest games of one level show. */
export interface LevelInsights extends InsightSummary {
  /** The level, with its mode, as the records name it. */
  readonly level: string;
  /** How many more games will count once they have been reviewed. */
  readonly waiting: number;
  /** How many are left out because their file is gone or damaged. */
  readonly unreadable: number;
}

/**
 * Only a game that shows the player's own skill counts. One that was given up
 * does not say how it would have been lost.
 */
function counts(game: GameResult): boolean {
  return !game.assisted && !game.known && !game.gaveUp &&
    cellCount(game) <= MAX_INSIGHT_CELLS;
}

/**
 * The insights over a player's latest games. Only `load` and `reviewStep` touch
 * the disk, and they read no more for a long history than for a short one.
 */
export class Insights {
  /** Each level's games, oldest first. The level that was played last comes last. */
  readonly #games = new Map<string, GameResult[]>();
  readonly #latest: GameResult[] = [];
  /** A game has no entry until its kept facts have been looked for. */
  readonly #facts = new Map<string, GameFacts | "waiting" | "unreadable">();
  readonly #summaries = new Map<string, LevelInsights>();
  #review?: Generator<void>;

  constructor(
    private readonly store?: Store,
    private readonly mayWrite = true,
  ) {}

  add(result: GameResult): void {
    if (!counts(result)) return;
    const level = recordsLabel(result), games = this.#games.get(level) ?? [];
    this.#games.delete(level);
    this.#games.set(level, games);
    if (games.push(result) > GAMES_PER_LEVEL) games.shift();
    if (this.#latest.push(result) > LATEST_GAMES) this.#latest.shift();
    this.#summaries.delete(level);
  }

  /**
   * Levels with enough games come first. Among those, the first is the one that
   * has been played most of late.
   */
  get levels(): string[] {
    const latest = Map.groupBy(this.#latest, recordsLabel);
    const weightOf = (level: string): number =>
      (this.#games.get(level)!.length >= MIN_INSIGHT_GAMES ? LATEST_GAMES : 0) +
      (latest.get(level)?.length ?? 0);
    return [...this.#games.keys()].reverse()
      .sort((a, b) => weightOf(b) - weightOf(a));
  }

  /** Sums up the facts that have been loaded or worked out so far. */
  of(level: string): LevelInsights {
    const summary = this.#summaries.get(level) ?? this.#summarise(level);
    this.#summaries.set(level, summary);
    return summary;
  }

  /** Whether the latest games hold a mistake that the player has not tried again. */
  hasNewMistakes(progress: Progress): boolean {
    return this.#latest.some(({ id }) => {
      const facts = this.#facts.get(id);
      return typeof facts === "object" &&
        facts.mistakes.some((move) => !progress.hasTried(`${id}:${move}`));
    });
  }

  /** Reads the facts that were kept for a level's games, and for the latest games. */
  load(level: string): void {
    for (const game of this.#wanted(level)) {
      if (this.#facts.has(game.id)) continue;
      this.#set(game, this.#keptFacts(game.id) ?? "waiting");
    }
  }

  /** The figures outlive their game's file, but its mistakes cannot be drilled without it. */
  #keptFacts(id: string): GameFacts | undefined {
    const facts = this.store?.readFacts(id);
    const areLost = facts?.mistakes.length &&
      !this.store!.canOpenFinishedGame(id);
    return areLost ? { ...facts, mistakes: [] } : facts;
  }

  needsReview(level: string): boolean {
    return this.#nextWaiting(level) !== undefined;
  }

  /** Reviews about one move of a game that has no facts yet. Returns false if none is left. */
  reviewStep(level: string): boolean {
    if (!this.#review) {
      this.load(level);
      const game = this.#nextWaiting(level);
      if (!game) return false;
      this.#review = this.#reviewOf(game);
    }
    if (this.#review.next().done) this.#review = undefined;
    return true;
  }

  *#reviewOf(game: GameResult): Generator<void> {
    const session = unlessBad(() => this.store?.finishedGame(game));
    if (!session) return this.#set(game, "unreadable");
    const facts = yield* factsInSteps(
      recordOf(session),
      game.mode,
    );
    this.#set(game, facts);
    if (!this.mayWrite) return;
    // If the file cannot be written, nothing is lost but the time to review again.
    unlessBad(() => this.store?.writeFacts(game.id, facts));
  }

  /** The games whose facts are needed. Those that are needed most come last. */
  #wanted(level: string): GameResult[] {
    return [...this.#latest, ...this.#games.get(level) ?? []];
  }

  #nextWaiting(level: string): GameResult | undefined {
    return this.#wanted(level).findLast(({ id }) =>
      (this.#facts.get(id) ?? "waiting") === "waiting"
    );
  }

  #set(game: GameResult, facts: GameFacts | "waiting" | "unreadable"): void {
    this.#facts.set(game.id, facts);
    this.#summaries.delete(recordsLabel(game));
  }

  #summarise(level: string): LevelInsights {
    const all = (this.#games.get(level) ?? [])
      .map(({ id }) => this.#facts.get(id) ?? "waiting");
    return {
      level,
      ...summariseGames(all.filter((facts) => typeof facts === "object")),
      waiting: all.filter((facts) => facts === "waiting").length,
      unreadable: all.filter((facts) => facts === "unreadable").length,
    };
  }
}
