import {
  type Exercise,
  exerciseAt,
  exerciseFor,
  mistakesAmong,
  type Pattern,
  PATTERNS,
  review,
  type ReviewedMove,
} from "../coach/mod.ts";
import { gameAfter, type GameRecord } from "../game/mod.ts";
import { quickDraw } from "../generate/mod.ts";
import { CARD } from "./history.ts";
import type { PlayerData } from "./player_data.ts";
import { recordOf, type Session } from "./session.ts";
import { unlessBad } from "./store.ts";

/**
 * A drill is about one pattern, all patterns, or the positions that the player
 * missed.
 */
export type Topic = Pattern | "mixed" | "mistakes";

/**
 * An exercise in a drill. A missed position also has a card, which decides when
 * it comes back.
 */
export interface Question extends Exercise {
  readonly card?: string;
}

/** How far back to look for missed positions. */
const GAMES_SEARCHED = 200;
/** In a mixed drill, one position in this many is of the weakest pattern. */
const WEAKEST_ONE_IN = 3;

/** Asks questions on one topic, and records the answers. */
export class Drill {
  readonly #questions: Iterator<Question | undefined>;

  constructor(
    readonly topic: Topic,
    private readonly playerData: PlayerData,
    seed: bigint,
    private readonly timestamp: () => string,
  ) {
    this.#questions = topic === "mistakes"
      ? this.#missed()
      : this.#generated(topic, seed);
  }

  /**
   * Gives the next question, or `done` if there is none. `searching` means that
   * old games are still being read, so the caller should handle input and then
   * ask again.
   */
  next(): Question | "searching" | "done" {
    const { done, value } = this.#questions.next();
    return done ? "done" : value ?? "searching";
  }

  /** Gives up to `count` questions, for a caller that can wait for the search. */
  *take(count: number): Generator<Question> {
    for (let left = count, next; left > 0 && (next = this.next()) !== "done";) {
      if (next === "searching") continue;
      left--;
      yield next;
    }
  }

  recordAnswer(
    { pattern, card }: Question,
    solved: boolean,
    milliseconds: number,
  ): void {
    if (!pattern) return;
    const date = this.timestamp();
    this.playerData.addAttempt({
      date,
      pattern,
      solved,
      milliseconds: Math.round(milliseconds),
      card,
    });
  }

  *#generated(topic: Pattern | "mixed", seed: bigint): Generator<Question> {
    for (const draw = quickDraw(seed);;) {
      const [any, leans] = [
        PATTERNS[draw(PATTERNS.length)],
        draw(WEAKEST_ONE_IN) === 0,
      ];
      const mixed = (leans && this.playerData.progress.weakest) || any;
      yield exerciseFor(
        topic === "mixed" ? mixed : topic,
        BigInt(draw(2 ** 32)),
      );
    }
  }

  /**
   * Gives the positions that are due again, and then new ones from the latest
   * games.
   */
  *#missed(): Generator<Question | undefined> {
    const { progress, records, store } = this.playerData;
    for (const card of progress.dueCards(this.timestamp())) {
      const [, id, index] = CARD.exec(card)!, game = this.#finishedGame(id);
      yield game && questionAt(recordOf(game), id, Number(index));
    }
    for (const { id } of records.recent.slice(0, GAMES_SEARCHED)) {
      const isNew = (index: number): boolean =>
        !progress.hasTried(`${id}:${index}`);
      // A game that the insights have reviewed need not be reviewed again.
      const kept = store?.readFacts(id)?.mistakes;
      if (kept && !kept.some(isNew)) continue;
      const game = this.#finishedGame(id);
      yield undefined;
      if (!game) continue;
      for (const index of kept ?? (yield* mistakesIn(game))) {
        if (isNew(index)) yield questionAt(recordOf(game), id, index);
      }
    }
  }

  /** A game whose file is gone or damaged has no positions to give. */
  #finishedGame(id: string): Session | undefined {
    return unlessBad(() => this.playerData.store?.finishedGame({ id }));
  }
}

/** Reviews a game, and pauses often so that input need not wait. */
function* mistakesIn(game: Session): Generator<undefined, number[]> {
  const moves: ReviewedMove[] = [];
  for (const move of review(recordOf(game), 0, game.mode)) {
    moves.push(move);
    // Valuing a guess takes as long as judging many other moves.
    const isValued = move.judgement.kind === "needless" && move.value;
    if (isValued || move.index % 256 === 255) yield undefined;
  }
  return mistakesAmong(moves);
}

function questionAt(
  record: GameRecord,
  id: string,
  index: number,
): Question | undefined {
  const move = record.moves[index];
  const exercise = move && exerciseAt(gameAfter(record, index), move.cell);
  return exercise && { ...exercise, card: `${id}:${index}` };
}
