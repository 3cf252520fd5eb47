import type { Cell } from "../../board/grid.ts";
import type { Counter } from "../count/counter.ts";
import { firstDirection } from "../directions.ts";
import { type Position, UNKNOWN } from "../position.ts";
import { doubtAround, isPlainlyDead } from "./safest.ts";
import { Twins } from "./twins.ts";

/** In choosing what to look into, a unit of doubt weighs as this much risk. */
export const DOUBT_AS_RISK = 0.004;
/** A cell this far behind the most promising one is not looked into. */
const MAX_DEFICIT = 0.13;

/** What holds in a position that needs a guess, kept while guesses are tried. */
export class Survey {
  readonly risk: Float64Array;
  readonly twins: Twins;
  logLayouts = 0;
  unknownCount = 0;
  outsideCount = 0;
  /** How unsettled the frontier is: the sum of its cells' variances. */
  spread = 0;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    this.risk = new Float64Array(position.state.length);
    this.twins = new Twins(position, counter);
  }

  /** Takes in a position that has just been counted. */
  take(maxSteps: number): void {
    const { position, counter, risk } = this;
    this.logLayouts = counter.logLayouts;
    this.unknownCount = position.unknownCount;
    this.outsideCount = counter.outsideCount;
    this.spread = 0;
    for (let cell = 0; cell < risk.length; cell++) {
      if (position.state[cell] !== UNKNOWN) continue;
      risk[cell] = counter.probabilityOf(cell);
      if (position.openAround[cell] !== 0) {
        this.spread += risk[cell] * (1 - risk[cell]);
      }
    }
    this.twins.find(risk, this.logLayouts, maxSteps);
  }

  /** A cell's risk, less the part that 50/50s would cost in any case. */
  netRisk(cell: Cell, risk: number): number {
    const { asMember, asWitness } = this.twins;
    return Math.max(risk - asMember[cell] - asWitness[cell], 0);
  }

  /** The cells worth looking into, the most promising first. */
  candidates(most: number): Cell[] {
    const { position, risk } = this;
    const found: { cell: Cell; cost: number }[] = [];
    const remoteKinds = new Set<number>();
    let leastCost = Infinity;
    for (let cell = 0; cell < risk.length; cell++) {
      if (position.state[cell] !== UNKNOWN) continue;
      const netRisk = this.netRisk(cell, risk[cell]);
      if (netRisk > leastCost + MAX_DEFICIT || isPlainlyDead(position, cell)) {
        continue;
      }
      const cost = netRisk + DOUBT_AS_RISK * doubtAround(position, cell);
      // Cells far from every number differ only in how many neighbours they have.
      if (this.#isRemote(cell)) {
        if (remoteKinds.has(cost)) continue;
        remoteKinds.add(cost);
      }
      leastCost = Math.min(leastCost, cost);
      found.push({ cell, cost });
    }
    return found.filter(({ cost }) => cost <= leastCost + MAX_DEFICIT)
      .sort((a, b) => a.cost - b.cost).slice(0, most).map(({ cell }) => cell);
  }

  #isRemote(cell: Cell): boolean {
    const { openAround, unknownAround, steps } = this.position;
    let touched = openAround[cell];
    for (let mask = unknownAround[cell]; mask !== 0; mask &= mask - 1) {
      touched |= openAround[cell + steps[firstDirection(mask)]];
    }
    return touched === 0;
  }
}
