import type { Cell } from "../../board/mod.ts";
import type { Counter } from "../count/counter.ts";
import { firstDirection, MASK_SIZE } from "../directions.ts";
import type { Position } from "../position.ts";
import { few, placesOf } from "./network.ts";
import { Prospect } from "./prospect.ts";
import { TOLERANCE } from "./safest.ts";
import { twinShare } from "./twin_share.ts";

/**
 * What can be seen of a guess without counting again. Each is bounded, so that
 * an unfamiliar board cannot make one drown the rest, and scaled to about ±1.
 */
export const CELL_FEATURES = [
  "risk",
  /** How far its rule-of-thumb value is behind the best on the shortlist. */
  "deficit",
  "twinShare",
  "unknownAround",
  "numbersAround",
  "isOffFrontier",
  "isOnEdge",
  "isCorner",
  // Its `Prospect`.
  "allSafe",
  "clearsOwn",
  "clearsOthers",
  "allMined",
  "variance",
  "isPredictable",
  "leastRiskAround",
  "offFrontierAround",
  "partners",
  // What its safety alone would prove.
  "boxSize",
  "partSize",
  /** Other boxes of its part with the very same risk, most often its equals. */
  "linkedBoxes",
  /** Near 1 if a number beside it has only one safe cell to spare. */
  "tightness",
  // The board.
  "outsideRisk",
  "fewUnknown",
  "someUnknown",
  "fewOutside",
  "smallFrontier",
] as const;

const AT = placesOf(CELL_FEATURES);

/** Writes `CELL_FEATURES` of the cells of a counted position. */
export class CellFeatures {
  readonly #prospect: Prospect;

  constructor(
    private readonly position: Position,
    private readonly counter: Counter,
    private readonly into: Float64Array,
  ) {
    this.#prospect = new Prospect(position, counter);
  }

  describe(cell: Cell, deficit: number): void {
    const { position, counter, into } = this;
    const { unknownAround, openAround, onBoard } = position;
    const risk = counter.probabilityOf(cell);
    into[AT.risk] = 5 * Math.min(risk, 0.6) - 1;
    into[AT.deficit] = 15 * deficit;
    into[AT.twinShare] = 10 * twinShare(position, counter, cell, risk);
    into[AT.unknownAround] = MASK_SIZE[unknownAround[cell]] / 2 - 2;
    into[AT.numbersAround] = MASK_SIZE[openAround[cell]] / 2;
    into[AT.isOffFrontier] = openAround[cell] === 0 ? 1 : 0;
    into[AT.isOnEdge] = MASK_SIZE[onBoard[cell]] < 8 ? 1 : 0;
    into[AT.isCorner] = MASK_SIZE[onBoard[cell]] <= 3 ? 1 : 0;
    this.#describeProspect(cell);
    this.#describeLinks(cell, risk);
    this.#describeBoard();
  }

  #describeProspect(cell: Cell): void {
    const { into } = this, prospect = this.#prospect;
    prospect.judge(cell);
    into[AT.allSafe] = 3 * prospect.allSafe;
    into[AT.clearsOwn] = 3 * prospect.clearsOwn - 1;
    into[AT.clearsOthers] = 3 * prospect.clearsOthers;
    into[AT.allMined] = 3 * prospect.allMined;
    into[AT.variance] = 2 * prospect.variance - 1;
    into[AT.isPredictable] = 2 * few(prospect.variance, 0.1);
    into[AT.leastRiskAround] = 5 * Math.min(prospect.leastRisk, 0.6) - 1;
    into[AT.offFrontierAround] = prospect.offFrontier / 2 - 1;
    into[AT.partners] = Math.min(prospect.partners, 9) / 3 - 1;
  }

  #describeLinks(cell: Cell, risk: number): void {
    const { into, counter } = this, { frontier } = counter;
    const { unknownAround, openAround, steps, need } = this.position;
    const box = frontier.boxOf(cell),
      boxSize = box < 0 ? 0 : frontier.sizeOf(box);
    let linked = 0, partSize = 0, leastSpare = 8;
    if (box >= 0) {
      let part = 0;
      while (frontier.partStart[part + 1] <= box) part++;
      const first = frontier.partStart[part],
        end = frontier.partStart[part + 1];
      partSize = frontier.cellStart[end] - frontier.cellStart[first];
      for (let other = first; boxSize === 1 && other < end; other++) {
        const gap = Math.abs(counter.boxProbability[other] - risk);
        if (other !== box && gap < TOLERANCE) linked++;
      }
    }
    for (let mask = openAround[cell]; mask !== 0; mask &= mask - 1) {
      const number = cell + steps[firstDirection(mask)];
      const spare = MASK_SIZE[unknownAround[number]] - need[number];
      leastSpare = Math.min(leastSpare, spare);
    }
    into[AT.boxSize] = Math.min(boxSize, 4) / 2;
    into[AT.partSize] = 2 - 2 * few(partSize, 10);
    into[AT.linkedBoxes] = Math.min(linked, 3) / 1.5;
    into[AT.tightness] = 2 / leastSpare - 1;
  }

  #describeBoard(): void {
    const { into, position: { unknownCount, minesLeft } } = this;
    const { outsideCount, outsideProbability, frontier } = this.counter;
    const risk = outsideCount > 0
      ? outsideProbability
      : minesLeft / unknownCount;
    into[AT.outsideRisk] = 10 * Math.min(risk, 0.4) - 2;
    into[AT.fewUnknown] = 2 * few(unknownCount, 20);
    into[AT.someUnknown] = 2 * few(Math.min(unknownCount, 600), 150) - 1;
    into[AT.fewOutside] = 2 * few(outsideCount, 5);
    into[AT.smallFrontier] =
      3 * few(frontier.cellStart[frontier.boxCount], 20) - 1.5;
  }
}
