import {
  type Exercise,
  exerciseAt,
  exerciseFor,
  type Pattern,
  PATTERNS,
  review,
} from "../coach/mod.ts";
import { gameAfter, type GameRecord } from "../game/mod.ts";
import { quickDraw } from "../generate/mod.ts";
import { CARD } from "./history.ts";
import type { PlayerData } from "./player_data.ts";
import { recordOf } from "./session.ts";
import { unlessBad } from "./store.ts";

/** One pattern, all of them, or the player's own missed positions. */
export type Topic = Pattern | "mixed" | "mistakes";

/** An exercise, and for a missed position the card that schedules it. */
export interface Question extends Exercise {
  readonly card?: string;
}

/** How far back to look for missed positions, and how many to take from one game. */
const GAMES_SEARCHED = 200, CARDS_PER_GAME = 2;
/** In a mixed drill, one position in this many is of the weakest pattern. */
const WEAKEST_ONE_IN = 3;

/** A run of questions on a topic, with the answers kept. */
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
   * The next question, or `done` where there is none. `searching` means that
   * old games are still being read: ask again, after letting input in.
   */
  next(): Question | "searching" | "done" {
    const { done, value } = this.#questions.next();
    return done ? "done" : value ?? "searching";
  }

  /** Up to `count` questions, for a caller that can wait for the search. */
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

  /** Those that are due again, then new ones from the latest games. */
  *#missed(): Generator<Question | undefined> {
    const { progress, records } = this.playerData;
    for (const card of progress.dueCards(this.timestamp())) {
      const [, id, index] = CARD.exec(card)!, record = this.#recordOf(id);
      yield record && questionAt(record, id, Number(index));
    }
    for (const { id } of records.recent.slice(0, GAMES_SEARCHED)) {
      const record = this.#recordOf(id);
      yield undefined;
      if (!record) continue;
      const missed: { index: number; cost: number }[] = [];
      for (const { index, judgement, risk, isFatal } of review(record)) {
        if (judgement.kind === "needless") {
          missed.push({ index, cost: isFatal ? 2 : risk });
        }
        if (index % 256 === 255) yield undefined;
      }
      for (
        const { index } of missed.sort((a, b) => b.cost - a.cost).slice(
          0,
          CARDS_PER_GAME,
        )
      ) {
        if (!progress.hasTried(`${id}:${index}`)) {
          yield questionAt(record, id, index);
        }
      }
    }
  }

  /** A game whose file is gone or damaged has no positions to give. */
  #recordOf(id: string): GameRecord | undefined {
    const session = unlessBad(() =>
      this.playerData.store?.finishedGame({ id })
    );
    return session && recordOf(session);
  }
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
