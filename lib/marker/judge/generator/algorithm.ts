import { cellCount } from "../../../board/mod.ts";
import { type Draw, GENERATORS, placeMines } from "../../../generate/mod.ts";
import { SIZE } from "../../board.ts";
import { type CheckOutcome, notDecided } from "../outcome.ts";
import { bombsOn, type GeneratedMap, type GeneratorOutput } from "./maps.ts";

type SeededSource = (seed: number) => Draw;

/**
 * Turns a wrong way of drawing a cell into a `Draw` that gives its row and then
 * its column.
 */
function cellwise(drawCell: () => number[]): Draw {
  let pending: number[] = [];
  return () => (pending.length > 0 ? pending : pending = drawCell()).shift()!;
}

const { rows, cols } = SIZE;
// deno-fmt-ignore
const MISTAKES: readonly (readonly [string, (library: SeededSource) => SeededSource])[] = [
  ["the column is drawn before the row", redrawn((draw) => [draw(cols), draw(rows)].reverse())],
  ["one number is drawn for the cell, not a row and then a column", redrawn((draw) => { const cell = draw(rows * cols); return [Math.floor(cell / cols), cell % cols]; })],
  ["the row is drawn from 0 to 7", redrawn((draw) => [draw(rows - 1), draw(cols)])],
  ["the column is drawn from 0 to 8", redrawn((draw) => [draw(rows), draw(cols - 1)])],
  ["the last row and column are never drawn", redrawn((draw) => [draw(rows - 1), draw(cols - 1)])],
  ["the row is drawn from 0 to 9", redrawn((draw) => { for (;;) { const at = [draw(cols), draw(cols)]; if (at[0] < rows) return at; } })],
  ["a number is drawn and thrown away first", (library) => (seed) => { const draw = library(seed); draw(rows); return draw; }],
  ["the seed is changed before it is used", (library) => (seed) => library(seed + 1)],
];

function redrawn(
  drawCell: (draw: Draw) => number[],
): (library: SeededSource) => SeededSource {
  return (library) => (seed) => {
    const draw = library(seed);
    return cellwise(() => drawCell(draw));
  };
}

/**
 * The map that a library gives for a sample's seed. It has as many bombs as the
 * sample, because a wrong count belongs to another check.
 */
function expectedOf(
  { seed, board }: GeneratedMap,
  seeded: SeededSource,
): string {
  const mines = Math.max(bombsOn(board), 1);
  const { mined } = placeMines({ rows, cols, mines }, seeded(seed));
  return Array.from(mined, (mine) => mine ? "*" : ".").join("");
}

/**
 * Up to this many bombs fit in any range of rows, and the same cell is rarely
 * drawn twice.
 */
const FEW = 12;

export function judgeAlgorithm(
  { samples, repeated }: GeneratorOutput,
): CheckOutcome {
  const failed = (
    sample: GeneratedMap,
    what: string,
    cause: string,
    seeded?: SeededSource,
  ): CheckOutcome => ({
    passed: false,
    detail: `With seed ${sample.seed}, ${what}.`,
    cause,
    evidence: {
      input: sample.input,
      closing: sample.closing,
      expected: seeded && expectedOf(sample, seeded),
      actual: sample.board,
    },
  });
  const usable = samples.filter(({ board }) =>
    bombsOn(board) % cellCount(SIZE) > 0
  );
  if (usable.length < 2) {
    return notDecided("too few maps could be read");
  }
  const fits = (seeded: SeededSource) => (sample: GeneratedMap): boolean =>
    expectedOf(sample, seeded) === sample.board;
  const libraries = Object.values(GENERATORS).map(({ title, seeded }) =>
    [title, (seed: number) => seeded(BigInt(seed))] as const
  );
  const known = libraries.find(([, seeded]) => usable.every(fits(seeded)));
  if (known) return { passed: true, note: `with ${known[0]}` };

  const small = usable.filter(({ board }) => bombsOn(board) <= FEW);
  for (const [name, seeded] of libraries) {
    const wrong = usable.find((sample) => !fits(seeded)(sample))!;
    const what = `the map is not the one that ${name} gives`;
    const mistake = small.length > 2 &&
      MISTAKES.find(([, mistaken]) => small.every(fits(mistaken(seeded))));
    if (mistake) return failed(wrong, what, mistake[0], seeded);
    if (small.filter(fits(seeded)).length > 2) {
      const cause =
        "when a cell has a bomb already, a new row and a new column must be drawn";
      return failed(wrong, what, cause, seeded);
    }
  }

  // The remaining tests hold for any source of random numbers.
  if (repeated && repeated[0].board !== repeated[1].board) {
    const cause = "the seed comes from the clock, not from the input";
    return failed(repeated[1], "two runs give two different maps", cause);
  }
  for (const [index, one] of usable.entries()) {
    for (const other of usable.slice(index + 1)) {
      const [few, many] = [one, other].sort((a, b) =>
        bombsOn(a.board) - bombsOn(b.board)
      );
      if (
        one.seed !== other.seed && one.board === other.board &&
        bombsOn(one.board) > 2
      ) {
        const cause = "the seed that was read is never given to srand";
        return failed(
          other,
          `the map is the same as with seed ${one.seed}`,
          cause,
        );
      }
      const isWithin = [...few.board].every((mark, cell) =>
        mark === "." || many.board[cell] === "*"
      );
      if (one.seed === other.seed && !isWithin) {
        const cause =
          "the seed must be set only once, and the bombs must then be added one by one";
        return failed(
          many,
          "the first bombs move when more bombs are asked for",
          cause,
        );
      }
    }
  }
  return notDecided(
    "its random numbers are from no library that the marker knows",
  );
}
