import { type Pattern, PATTERNS } from "../patterns/deduction.ts";

/** One try at a drill position. */
export interface DrillAttempt {
  /** When it was made, in ISO 8601. */
  readonly date: string;
  readonly pattern: Pattern;
  readonly solved: boolean;
  readonly milliseconds: number;
  /**
   * The name of the position, if it is one that the player missed in a game.
   */
  readonly card?: string;
}

/** A lesson of the course that was solved, or a timed drill that was finished. */
export type Practice =
  | { readonly kind: "lesson"; readonly lesson: string }
  | { readonly kind: "timed"; readonly score: number };

/** How a player does at one pattern. */
export interface PatternRecord {
  readonly pattern: Pattern;
  readonly tries: number;
  readonly solved: number;
  readonly accuracy: number;
  /** The mean time of the right answers. */
  readonly seconds: number | null;
}

const MINUTE = 60_000, DAY = 24 * 60 * MINUTE;
/**
 * How long to wait before a position comes back, after 0, 1, 2 and 3 right
 * answers in a row. After one more, it has been learnt and does not come back.
 */
const INTERVALS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];
/** Fewer tries than this say too little to call a pattern the weakest. */
const MIN_TRIES = 3;

/** A player's progress in the drills. Attempts must be added oldest first. */
export class Progress {
  readonly #sums = new Map<
    Pattern,
    { tries: number; solved: number; milliseconds: number }
  >();
  readonly #cards = new Map<string, { streak: number; due: number }>();
  /** The names of the lessons that were solved. The latest comes last. */
  readonly lessons = new Set<string>();
  readonly timed: { runs: number; best: number | null } = {
    runs: 0,
    best: null,
  };

  addPractice(practice: Practice): void {
    if (practice.kind === "lesson") {
      this.lessons.delete(practice.lesson);
      this.lessons.add(practice.lesson);
    } else {
      this.timed.runs++;
      this.timed.best = Math.max(this.timed.best ?? 0, practice.score);
    }
  }

  add({ date, pattern, solved, milliseconds, card }: DrillAttempt): void {
    const sum = this.#sums.get(pattern) ??
      { tries: 0, solved: 0, milliseconds: 0 };
    this.#sums.set(pattern, sum);
    sum.tries++;
    sum.solved += Number(solved);
    if (solved) sum.milliseconds += milliseconds;
    if (card === undefined) return;
    const streak = solved ? (this.#cards.get(card)?.streak ?? 0) + 1 : 0;
    this.#cards.set(card, {
      streak,
      due: Date.parse(date) + (INTERVALS[streak] ?? Infinity),
    });
  }

  /** The patterns that have been tried, in the order of teaching. */
  get records(): PatternRecord[] {
    return PATTERNS.flatMap((pattern) => {
      const { tries = 0, solved = 0, milliseconds = 0 } =
        this.#sums.get(pattern) ?? {};
      const seconds = solved > 0 ? milliseconds / solved / 1000 : null;
      return tries > 0
        ? [{ pattern, tries, solved, accuracy: solved / tries, seconds }]
        : [];
    });
  }

  /**
   * The pattern with the lowest accuracy. If several are equal, the slowest of
   * them.
   */
  get weakest(): Pattern | undefined {
    return this.records.filter(({ tries }) => tries >= MIN_TRIES)
      .sort((a, b) =>
        a.accuracy - b.accuracy || (b.seconds ?? 0) - (a.seconds ?? 0)
      )[0]?.pattern;
  }

  /** Forgets each position that is not learnt yet and for which `isLost` is true. */
  dropWaitingCards(isLost: (card: string) => boolean): void {
    for (const [card, { due }] of this.#cards) {
      if (due < Infinity && isLost(card)) this.#cards.delete(card);
    }
  }

  hasTried(card: string): boolean {
    return this.#cards.has(card);
  }

  /**
   * The positions that are due to be tried again, with the most overdue first.
   */
  dueCards(date: string): string[] {
    return [...this.#cards].filter(([, { due }]) => due <= Date.parse(date))
      .sort(([, a], [, b]) => a.due - b.due).map(([card]) => card);
  }

  /** When the next tried position comes back, in ISO 8601, if any does. */
  get nextDue(): string | undefined {
    const due = [...this.#cards.values()].reduce(
      (first, { due }) => Math.min(first, due),
      Infinity,
    );
    return due < Infinity ? new Date(due).toISOString() : undefined;
  }
}
