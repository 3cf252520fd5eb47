// Proves a cell by supposing the opposite. It follows single numbers, pairs and
// the mine total until something is impossible. If they are not enough, it makes
// a second supposition inside the first. Last, it drops each step that the proof
// can do without.

import type { Cell } from "../../board/mod.ts";
import type { MineCounter } from "./counting.ts";
import type { Facts } from "./facts.ts";
import { isImpossible, type ProofStep, type Supposition } from "./steps.ts";
import type { WorkLimit } from "./work_limit.ts";

/** A cell that is known to be certain, and which way. */
export interface Claim {
  readonly cell: Cell;
  readonly isMine: boolean;
}

/** Shortening a proof is slow, so only this many of the shortest are tried. */
const MOST_SHORTENED = 8;
/** How many cells are tried when a supposition needs another inside it. */
const MOST_SPLITS = 24;

/**
 * How long some steps take to read. This is mostly their number, but a step is
 * a little longer for each extra number or group in it.
 */
function lengthOf(steps: readonly ProofStep[]): number {
  return steps.reduce((sum, step) => {
    if ("suppose" in step) return sum + 2 + lengthOf(step.steps);
    if ("groups" in step) return sum + 1 + 0.4 * step.groups.length;
    return sum + (step.numbers.length === 1 ? 1 : 1.4);
  }, 0);
}

function shortestFirst(found: Supposition[]): Supposition[] {
  return found.sort((a, b) => lengthOf(a.steps) - lengthOf(b.steps));
}

/** Searches for short proofs. Without a `counter`, it never uses the mine total. */
export class Prover {
  constructor(
    private readonly work: WorkLimit,
    private readonly counter?: MineCounter,
  ) {}

  /** The shortest proof of any of the claims that has only one supposition. */
  simpleProof(facts: Facts, claims: readonly Claim[]): Supposition | undefined {
    const found = claims.flatMap((claim) =>
      [false, true].flatMap((pairsFirst) =>
        this.#refute(
          facts,
          claim,
          (inner, changed) => this.#follow(inner, changed, pairsFirst),
        ) ?? []
      )
    );
    return this.#shortestOf(facts, found);
  }

  /** The shortest proof of any of the claims, with suppositions inside others. */
  nestedProof(facts: Facts, claims: readonly Claim[]): Supposition | undefined {
    const found = claims.flatMap((claim) => this.#nested(facts, claim) ?? []);
    return this.#shortestOf(facts, found);
  }

  /** Tries the steps of a proof on another cell, or on other facts. */
  repeated(facts: Facts, proof: Supposition): Supposition | undefined {
    const claim = { cell: proof.suppose, isMine: !proof.mine };
    return this.#refute(
      facts,
      claim,
      (inner) => this.#redo(inner, proof.steps),
    );
  }

  /** Supposes the opposite of a claim, and sees whether `follow` refutes that. */
  #refute(
    facts: Facts,
    { cell, isMine }: Claim,
    follow: (inner: Facts, changed: Cell[]) => ProofStep[],
  ): Supposition | undefined {
    if (this.work.isReached) return undefined;
    const inner = facts.copy();
    this.work.spend(1 + (facts.decided.size >> 2));
    const steps = follow(inner, inner.decide(cell, !isMine));
    return isImpossible(steps.at(-1))
      ? { suppose: cell, mine: !isMine, steps }
      : undefined;
  }

  /**
   * Takes every step that follows from the changed numbers, nearest first, until
   * one is impossible. Single numbers go before pairs unless `pairsFirst` is set.
   */
  #follow(facts: Facts, changed: Cell[], pairsFirst = false): ProofStep[] {
    const steps: ProofStep[] = [];
    const singles = new Set<Cell>(), pairs = new Set<Cell>();
    const firstFrom = (waiting: Set<Cell>): ProofStep | undefined => {
      for (const number of waiting) {
        const step = facts.stepFrom([number]) ??
          (waiting === pairs ? this.#pairSteps(facts, number)[0] : undefined);
        if (step) return step;
        waiting.delete(number);
      }
    };
    while (!this.work.isReached) {
      for (const number of changed) {
        singles.add(number);
        pairs.add(number);
      }
      const step = this.#conflictAt(facts, changed) ??
        (pairsFirst ? undefined : firstFrom(singles)) ?? firstFrom(pairs) ??
        this.counter?.step(facts);
      if (!step) break;
      steps.push(step);
      if (isImpossible(step)) break;
      changed = facts.apply(step);
    }
    return steps;
  }

  #pairSteps(facts: Facts, number: Cell): ProofStep[] {
    const partners = facts.partnersOf(number);
    this.work.spend(1 + partners.length);
    return partners.flatMap((other) => facts.stepFrom([number, other]) ?? []);
  }

  #conflictAt(facts: Facts, numbers: Cell[]): ProofStep | undefined {
    return numbers.map((n) => facts.stepFrom([n])).find(isImpossible) ??
      numbers.flatMap((n) => this.#pairSteps(facts, n)).find(isImpossible);
  }

  #nested(facts: Facts, claim: Claim): Supposition | undefined {
    return this.#refute(facts, claim, (inner, changed) => {
      const steps = this.#follow(inner, changed);
      while (!isImpossible(steps.at(-1))) {
        const split = this.#bestSplit(inner);
        const step = split && this.#nested(inner, split);
        if (!step) break;
        steps.push(step, ...this.#follow(inner, inner.apply(step)));
      }
      return steps;
    });
  }

  /**
   * Chooses the cell for an inner supposition. Both of its cases must be
   * refuted, so the best cell is one that gets far in both.
   */
  #bestSplit(facts: Facts): Claim | undefined {
    const spare = this.counter?.spare(facts) ?? 0;
    const progressIf = (cell: Cell, isMine: boolean): number => {
      const inner = facts.copy();
      const steps = this.#follow(inner, inner.decide(cell, isMine));
      if (isImpossible(steps.at(-1))) return 100 + 100 / lengthOf(steps);
      const gain = spare - (this.counter?.spare(inner) ?? 0);
      return 10 * Math.max(gain, 0) + inner.decided.size - facts.decided.size;
    };
    let best: Claim | undefined, bestScore = 0;
    for (const cell of splitCells(facts)) {
      if (this.work.isReached) return undefined;
      const ifMine = progressIf(cell, true), ifSafe = progressIf(cell, false);
      if (ifMine * ifSafe <= bestScore) continue;
      bestScore = ifMine * ifSafe;
      best = { cell, isMine: ifSafe > ifMine };
    }
    return best;
  }

  #shortestOf(facts: Facts, found: Supposition[]): Supposition | undefined {
    const tried = shortestFirst(found).slice(0, MOST_SHORTENED);
    return shortestFirst(tried.map((p) => this.#shortened(facts, p)))[0];
  }

  /** Drops each step without which the rest still end in an impossible one. */
  #shortened(facts: Facts, proof: Supposition): Supposition {
    for (let index = proof.steps.length - 2; index >= 0; index--) {
      const steps = proof.steps.toSpliced(index, 1);
      const shorter = this.repeated(facts, { ...proof, steps });
      if (shorter && lengthOf(shorter.steps) < lengthOf(proof.steps)) {
        proof = shorter;
      }
    }
    const inner = facts.copy();
    inner.decide(proof.suppose, proof.mine);
    const steps = proof.steps.map((step) => {
      const short = "suppose" in step ? this.#shortened(inner, step) : step;
      inner.apply(step);
      return short;
    });
    return { ...proof, steps };
  }

  /** Works each step out again, and skips those that no longer give anything. */
  #redo(facts: Facts, plan: readonly ProofStep[]): ProofStep[] {
    const steps: ProofStep[] = [];
    for (const planned of plan) {
      this.work.spend(2);
      const step = "numbers" in planned
        ? facts.stepFrom(planned.numbers)
        : "groups" in planned
        ? this.counter!.step(facts)
        : !facts.decided.has(planned.suppose) && this.repeated(facts, planned);
      if (!step) continue;
      steps.push(step);
      if (isImpossible(step)) break;
      facts.apply(step);
    }
    return steps;
  }
}

/**
 * The cells to try for an inner supposition, starting with those beside what
 * was decided. Of cells that touch the same numbers, one is enough.
 */
function splitCells(facts: Facts): Cell[] {
  const numbers = new Set(
    [...facts.decided.keys()].flatMap((cell) => facts.numbersAround(cell)),
  );
  for (const number of numbers) {
    if (numbers.size > 2 * MOST_SPLITS) break;
    for (const partner of facts.partnersOf(number)) numbers.add(partner);
  }
  const cells = [...numbers].map((number) => facts.clueOf(number))
    .concat(facts.openClues()).flatMap((clue) => clue.cells);
  return distinctCells(facts, cells, MOST_SPLITS);
}

/** Keeps the first of the cells that touch the same numbers, up to `most` cells. */
export function distinctCells(
  facts: Facts,
  cells: Iterable<Cell>,
  most: number,
): Cell[] {
  const byNumbers = new Map<string, Cell>();
  for (const cell of cells) {
    if (byNumbers.size === most) break;
    const key = `${facts.numbersAround(cell)}`;
    if (!byNumbers.has(key)) byNumbers.set(key, cell);
  }
  return [...byNumbers.values()];
}
