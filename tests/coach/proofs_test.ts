// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertThrows } from "@std/assert";
import { exerciseFor } from "../../lib/coach/drill/generate.ts";
import { LEVELS, viewOf } from "../../lib/mod.ts";
import { forEverySeed, forSeeds } from "../support/boards.ts";
import { position, smallView } from "../support/positions.ts";
import { checkProofs } from "../support/proof_checker.ts";
import { explained, stuckPositions } from "../support/proofs.ts";
import { sharedTest, vectors } from "../support/shared.ts";

function assertProved(view) {
  const { position, reasons } = explained(view);
  assertEquals(checkProofs(position, reasons), 0, JSON.stringify(position));
  return reasons;
}

const shapeOf = (steps) =>
  steps.map((step) =>
    step.suppose ? `(${shapeOf(step.steps)})` : step.groups ? "g" : "n"
  ).join("");

Deno.test("the checker accepts the proof of every reason, with a total and without", () => {
  const shapes = new Set();
  forEverySeed(400, (draw) => {
    const view = smallView(draw, 22, 7);
    for (const mines of [view.mines, undefined]) {
      for (const { proof } of assertProved({ ...view, mines })) {
        shapes.add(shapeOf(proof));
      }
    }
  });
  // Plain counts, chains, and counts inside a supposition.
  for (const shape of [/^g$/, /^\(n+\)$/, /g\)/]) {
    assert([...shapes].some((seen) => shape.test(seen)), `${shape}`);
  }
});

Deno.test("the checker accepts the proofs in Expert games and in drills", () => {
  forSeeds(4, (_, seed) => {
    for (const view of stuckPositions(LEVELS.expert, seed)) assertProved(view);
    for (const pattern of ["corner", "chain", "count"]) {
      assertProved(viewOf(exerciseFor(pattern, BigInt(seed)).game));
    }
  });
});

sharedTest("the checker accepts the proofs of the sample positions", () => {
  for (const { mines, board } of ["patterns", "positions"].flatMap(vectors)) {
    assertProved(position(mines, ...board));
    assertProved({ ...position(mines, ...board), mines: undefined });
  }
});

Deno.test("a supposition may need another inside it, or the total", () => {
  const shapesIn = (view) =>
    assertProved(view).map(({ proof }) => shapeOf(proof));
  const rows = ".3..1. .5..2. ...... ....3. .4..2. ...3.. .3....".split(" ");
  assert(shapesIn(position(15, ...rows)).includes("((nn)nnn)"));
  const counted = position(4, "....", ".221", "....", "...2", "....");
  assert(shapesIn(counted).includes("(g)"));
  // Here a count must keep every one of its groups to be impossible.
  assertProved(position(2, "1.1..", ".....", "..1.0", "....0"));
});

Deno.test("a proof has no step that it could do without", () => {
  forSeeds(12, (_, seed) => {
    const { position, reasons } = explained(
      viewOf(exerciseFor("chain", BigInt(seed)).game),
    );
    for (const { proof } of reasons.filter((r) => r.pattern === "chain")) {
      const [supposition] = proof, { steps } = supposition;
      for (const index of steps.keys()) {
        supposition.steps = steps.toSpliced(index, 1);
        assertThrows(() => checkProofs(position, reasons), Error);
      }
      supposition.steps = steps;
    }
  });
});

// These proofs are written out in full, so they do not depend on the prover.
const ROW = { board: ["....", "11.."], mines: 2 };
const full = { numbers: [[1, 0]], safe: [[0, 1]], mined: [] };
const pair = { numbers: [[1, 0], [1, 1]], safe: [[0, 2], [1, 2]], mined: [] };
const group = { numbers: [[1, 0]], cells: [[0, 0], [0, 1]], least: 1, most: 1 };
const OUTSIDE = [[0, 2], [0, 3], [1, 2], [1, 3]];
const count = { groups: [group], safe: OUTSIDE, mined: [] };
const impossible = { safe: [], mined: [], impossible: true };
const supposition = {
  suppose: [0, 2],
  mine: true,
  steps: [
    { numbers: [[1, 1]], safe: [[0, 0], [0, 1], [1, 2]], mined: [] },
    { numbers: [[1, 0]], ...impossible },
  ],
};
const [filled, end] = supposition.steps;

function check(mines, step, { safe = [step.suppose], mined = [] } = step) {
  checkProofs({ ...ROW, mines }, [{ safe, mined, proof: [step].flat() }]);
}

Deno.test("the checker accepts a right step of each kind", () => {
  check(2, pair);
  check(1, count);
  check(5, { ...count, safe: [], mined: OUTSIDE });
  check(2, supposition);
  check(1, { ...supposition, steps: [{ groups: [group], ...impossible }] });
});

Deno.test("the checker rejects a damaged step of each kind", () => {
  const withGroup = (change) => ({
    ...count,
    groups: [{ ...group, ...change }],
  });
  const withSteps = (...steps) => ({ ...supposition, steps });
  const damaged = [
    ["is not forced", 2, full],
    ["is not forced", 2, { ...pair, numbers: [[1, 1]] }],
    ["is not forced", 2, { ...pair, safe: [], mined: pair.safe }],
    ["is not forced", 2, { ...pair, safe: [[0, 3]] }],
    ["is not hidden", 2, { ...pair, safe: [[1, 1]] }],
    ["is no number", 2, { ...pair, numbers: [[1, 0], [0, 0]] }],
    ["one or two", 2, { ...pair, numbers: [[1, 0], [1, 1], [1, 0]] }],
    ["decided already", 2, [pair, pair], pair],
    ["is not proved", 2, { ...pair, safe: [[0, 2]] }, pair],
    ["other cells too", 2, pair, { safe: [[0, 2]] }],
    ["no steps", 2, [], pair],
    ["nothing else, ends", 2, { ...pair, impossible: true }],
    ["no mine total", undefined, count],
    ["left over", 2, count],
    ["more room", 4, { ...count, safe: [], mined: OUTSIDE }],
    ["is in a group", 1, { ...count, safe: [[0, 0]] }],
    ["listed twice", 2, { ...count, groups: [group, group] }],
    ["bound is wrong", 2, withGroup({ least: 2, most: 2 })],
    ["bound is wrong", 1, withGroup({ most: 0 })],
    ["bound is wrong", 1, withGroup({ cells: [[0, 0]] })],
    ["out of reach", 1, withGroup({ cells: [[0, 0], [0, 1], [0, 3]] })],
    ["is not forced", 2, { ...supposition, mine: false }],
    ["it is possible", 2, withSteps(end)],
    ["nothing else, ends", 2, withSteps(filled)],
    ["nothing else, ends", 2, withSteps(filled, end, end)],
    ["total fits", 2, withSteps({ groups: [group], ...impossible })],
    ["is not proved", 2, supposition, { safe: [[0, 2], [0, 0]] }],
    ["is not proved", 2, supposition, { safe: [], mined: [[0, 2]] }],
  ];
  for (const [message, ...proof] of damaged) {
    assertThrows(() => check(...proof), Error, message);
  }
});
