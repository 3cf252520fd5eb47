import type { Cell } from "../../board/grid.ts";
import type { Counter } from "../count/counter.ts";
import { firstDirection } from "../directions.ts";
import { type Position, UNKNOWN } from "../position.ts";
import { doubtAround, isPlainlyDead } from "./safest.ts";
import { Twins } from "./twins.ts";

/** In choosing what to look into, a unit of doubt weighs as this much risk. */
const DOUBT_AS_RISK = 0.004;
/** A cell this far behind the most promising one is not looked into. */
const MAX_DEFICIT = 0.13;

/** What holds in a position that needs a guess, kept while guesses are tried. */
export class Survey {
  readonly risk: Float64Array;
  /** By cell: how many unknown cells are joined to it through unknown cells. */
  readonly regionSize: Int32Array;
  readonly twins: Twins;
  logLayouts = 0;
  unknownCount = 0;
  outsideCount = 0;
  density = 0;
  leastRisk = 0;
  spread = 0;
  dead = 0;
  even = 0;
  readonly #queue: Int32Array;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
  ) {
    const cells = position.state.length;
    this.risk = new Float64Array(cells);
    this.regionSize = new Int32Array(cells);
    this.#queue = new Int32Array(cells);
    this.twins = new Twins(position, counter);
  }

  /** Takes in a position that has just been counted. */
  take(maxSteps: number): void {
    const { position, counter, risk } = this;
    this.logLayouts = counter.logLayouts;
    this.unknownCount = position.unknownCount;
    this.outsideCount = counter.outsideCount;
    this.density = position.minesLeft / position.unknownCount;
    this.leastRisk = 1;
    this.regionSize.fill(0);
    this.spread = this.dead = this.even = 0;
    for (let cell = 0; cell < risk.length; cell++) {
      if (position.state[cell] !== UNKNOWN) continue;
      risk[cell] = counter.probabilityOf(cell);
      this.leastRisk = Math.min(this.leastRisk, risk[cell]);
      if (position.openAround[cell] !== 0) {
        const v = risk[cell] * (1 - risk[cell]);
        this.spread += v;
        if (isPlainlyDead(position, cell)) this.dead += v;
        if (Math.abs(risk[cell] - 0.5) < 1e-9) this.even++;
      }
      if (this.regionSize[cell] === 0) this.#measureRegion(cell);
    }
    this.twins.find(risk, this.logLayouts, maxSteps);
  }

  /** The cells worth looking into, the most promising first. */
  candidates(most: number): Cell[] {
    const { position, risk, twins } = this;
    const found: { cell: Cell; cost: number }[] = [];
    const remoteKinds = new Set<number>();
    let leastCost = Infinity;
    for (let cell = 0; cell < risk.length; cell++) {
      if (position.state[cell] !== UNKNOWN) continue;
      const netRisk = risk[cell] -
        Math.min(twins.asMember[cell] + twins.asWitness[cell], risk[cell]);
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

  #measureRegion(first: Cell): void {
    const { unknownAround, steps } = this.position;
    const queue = this.#queue, { regionSize } = this;
    let size = 0;
    queue[size++] = first;
    regionSize[first] = 1;
    for (let i = 0; i < size; i++) {
      for (let mask = unknownAround[queue[i]]; mask !== 0; mask &= mask - 1) {
        const cell = queue[i] + steps[firstDirection(mask)];
        if (regionSize[cell] !== 0) continue;
        regionSize[cell] = 1;
        queue[size++] = cell;
      }
    }
    for (let i = 0; i < size; i++) regionSize[queue[i]] = size;
  }
}
