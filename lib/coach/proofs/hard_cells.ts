// When no named pattern applies, this file finds the next chain or count. The
// solver says which cells are certain, and the prover looks for the one that
// has the shortest proof.

import type { Cell } from "../../board/mod.ts";
import type { Reason } from "../../solver/mod.ts";
import type { ClueSet } from "../patterns/clues.ts";
import type { Conclusion } from "../patterns/deduction.ts";
import { MineCounter } from "./counting.ts";
import { Facts } from "./facts.ts";
import { type Claim, distinctCells, Prover } from "./prover.ts";
import {
  numbersIn,
  outcomeOf,
  type ProofStep,
  type Supposition,
  usesTotal,
} from "./steps.ts";
import { WorkLimit } from "./work_limit.ts";

/** The work limits of a whole position, and of one search in it. */
const POSITION_WORK = 4_000_000, SEARCH_WORK = 400_000;
/** The work for a chain whose numbers the solver has already found. */
const TRACED_WORK = 50_000;
/** How many cells are compared, to find the one with the shortest proof. */
const MOST_CLAIMS = { simple: 32, nested: 4 };

/** Proves the certain cells of a position that no named pattern reaches. */
export class HardCells {
  constructor(
    private readonly clueSet: ClueSet,
    private unsettled: readonly Reason[],
    private readonly work: WorkLimit = new WorkLimit(POSITION_WORK),
  ) {}

  /** The easiest chain or count, or undefined if no certain cell is left. */
  next(): Conclusion | undefined {
    const { clueSet } = this;
    this.unsettled = this.unsettled.filter((r) => !clueSet.isSettled(r.cell));
    if (this.unsettled.length === 0) return undefined;
    const facts = new Facts(clueSet), traced = this.#tracedChain();
    const claims = this.#claims(facts, traced);
    const prover = new Prover(new WorkLimit(SEARCH_WORK, this.work));
    const simple = prover.simpleProof(facts, claims);
    if (simple) return this.#chainOf(this.#withTwins(facts, prover, simple));
    if (traced) return this.#nestedChain(traced);
    return this.#count(facts, claims) ?? this.#untracedChain(facts) ??
      this.#unproved();
  }

  /** The solver's smallest set of numbers that proves a cell as things stand. */
  #tracedChain(): Reason | undefined {
    let best: Reason | undefined;
    for (const reason of this.unsettled) {
      const isBetter = reason.rule === "group" &&
        reason.numbers.length < (best?.numbers.length ?? Infinity) &&
        reason.given.every((cell) => this.clueSet.isSettled(cell));
      if (isBetter) best = reason;
    }
    return best;
  }

  /**
   * The cells to try. A large board has too many, so those around the traced
   * chain go first. Safe cells go before mines, since a player wants a move.
   */
  #claims(facts: Facts, traced: Reason | undefined): Claim[] {
    if (this.work.isReached) return [];
    const near = new Set(
      traced?.numbers.flatMap((n) => this.clueSet.clues.get(n)?.cells ?? []),
    );
    const reasons = [
      ...this.unsettled.filter(({ cell }) => near.has(cell)),
      ...this.unsettled.slice(0, 8 * MOST_CLAIMS.simple),
    ];
    const cells = reasons.map(({ cell }) => cell);
    return distinctCells(facts, cells, MOST_CLAIMS.simple)
      .map((cell) => reasons[cells.indexOf(cell)])
      .sort((a, b) => Number(a.isMine) - Number(b.isMine));
  }

  #nestedChain(traced: Reason): Conclusion {
    const numbers = traced.numbers.filter((n) => this.clueSet.clues.has(n));
    const facts = new Facts(this.clueSet.only(numbers));
    const prover = new Prover(new WorkLimit(TRACED_WORK));
    const proof = prover.nestedProof(facts, [traced]);
    return proof
      ? this.#chainOf(this.#withTwins(facts, prover, proof))
      : { pattern: "chain", numbers, ...cellsOf([traced]), proof: null };
  }

  /** A chain that was too long for the solver to trace. */
  #untracedChain(facts: Facts): Conclusion | undefined {
    const claims = this.unsettled.filter(({ rule }) => rule === "count");
    const prover = new Prover(new WorkLimit(SEARCH_WORK, this.work));
    const proof = prover.nestedProof(facts, claims.slice(0, 1));
    return proof && this.#chainOf(this.#withTwins(facts, prover, proof));
  }

  #chainOf(proof: ProofStep[]): Conclusion {
    return { pattern: "chain", ...conclusionOf(proof) };
  }

  #count(facts: Facts, claims: Claim[]): Conclusion | undefined {
    const { clueSet } = this, { mines } = clueSet.view;
    if (mines === undefined) return undefined;
    const work = new WorkLimit(SEARCH_WORK, this.work);
    const counter = new MineCounter(clueSet, mines, work);
    const prover = new Prover(work, counter), direct = counter.step(facts);
    const supposed = direct ? undefined : prover.simpleProof(facts, claims) ??
      prover.nestedProof(facts, claims.slice(0, MOST_CLAIMS.nested));
    if (!direct && !supposed) return undefined;
    const found = conclusionOf(
      direct ? [direct] : this.#withTwins(facts, prover, supposed!),
    );
    if (!usesTotal(found.proof!)) return { pattern: "chain", ...found };
    const isApart = [...found.safe, ...found.mined].some(this.#isApart);
    const variant = isApart ? "mine counting" : "combinations";
    return { pattern: "count", variant, ...found };
  }

  readonly #isApart = (cell: Cell): boolean =>
    this.clueSet.cluesAround(cell).length === 0;

  /**
   * A cell that touches the same numbers of a proof as the proved cell does has
   * the same proof. Such twins join it, so that they share one explanation.
   */
  #withTwins(
    before: Facts,
    prover: Prover,
    proof: Supposition,
  ): Supposition[] {
    const used = numbersIn([proof]), facts = before.copy(), steps = [proof];
    const touched = (cell: Cell): Cell[] =>
      facts.numbersAround(cell).filter((number) => used.includes(number));
    const numbers = touched(proof.suppose);
    const others = numbers.length > 0
      ? facts.clueOf(numbers[0]).cells
      : this.unsettled.map(({ cell }) => cell);
    facts.apply(proof);
    for (const cell of others) {
      if (cell === proof.suppose || `${touched(cell)}` !== `${numbers}`) {
        continue;
      }
      const twin = prover.repeated(facts, { ...proof, suppose: cell });
      if (!twin) continue;
      steps.push(twin);
      facts.apply(twin);
    }
    return steps;
  }

  /** The cells that the solver's count proves, once the work limit is reached. */
  #unproved(): Conclusion {
    const { unsettled } = this, numbers = [...this.clueSet.clues.keys()];
    const byTotal = unsettled.filter(({ rule }) => rule === "total");
    const apart = byTotal.filter(({ cell }) => this.#isApart(cell));
    const [variant, reasons] = apart.length > 0
      ? ["mine counting", apart]
      : byTotal.length > 0
      ? ["combinations", byTotal]
      : ["every layout", unsettled.filter(({ rule }) => rule === "count")];
    return {
      pattern: "count",
      variant,
      numbers,
      ...cellsOf(reasons),
      proof: null,
    };
  }
}

export function conclusionOf(proof: ProofStep[]): Omit<Conclusion, "pattern"> {
  const outcomes = proof.map(outcomeOf);
  return {
    numbers: numbersIn(proof),
    safe: outcomes.flatMap(({ safe }) => safe),
    mined: outcomes.flatMap(({ mined }) => mined),
    proof,
  };
}

function cellsOf(claims: readonly Claim[]): Pick<Conclusion, "safe" | "mined"> {
  const cellsWith = (isMine: boolean): Cell[] =>
    claims.filter((claim) => claim.isMine === isMine).map(({ cell }) => cell);
  return { safe: cellsWith(false), mined: cellsWith(true) };
}
