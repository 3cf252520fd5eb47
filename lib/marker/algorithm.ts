import { cellCount } from "../board/mod.ts";
import { type Draw, placeMines } from "../generate/mod.ts";
import { LIBRARIES } from "./libraries.ts";
import { SIZE } from "./script.ts";
import { type Check, passed, undecided } from "./verdict.ts";

/** A map that a generator wrote, as `*` and `.` by cell. */
export interface Sample {
  readonly seed: number;
  readonly input: string;
  readonly board: string;
}

type Seeded = (seed: number) => Draw;

export const bombsOn = (board: string): number => board.split("*").length - 1;

/** Draws a cell in some wrong way, and hands it over as a row, then a column. */
function cellwise(drawCell: () => number[]): Draw {
  let pending: number[] = [];
  return () => (pending.length > 0 ? pending : pending = drawCell()).shift()!;
}

const { rows, cols } = SIZE;
// deno-fmt-ignore
const MISTAKES: readonly (readonly [string, (library: Seeded) => Seeded])[] = [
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
): (library: Seeded) => Seeded {
  return (library) => (seed) => {
    const draw = library(seed);
    return cellwise(() => drawCell(draw));
  };
}

/** With as many bombs as the sample has: a wrong count is another check's fault. */
function expectedOf({ seed, board }: Sample, seeded: Seeded): string {
  const mines = Math.max(bombsOn(board), 1);
  const { mined } = placeMines({ rows, cols, mines }, seeded(seed));
  return Array.from(mined, (mine) => mine ? "*" : ".").join("");
}

/** So few bombs fit any range of rows, and rarely meet a cell twice. */
const FEW = 12;

/** `twins`: two maps from the same input. */
export function judgeAlgorithm(
  samples: readonly Sample[],
  twins?: readonly [Sample, Sample],
): Check {
  const failed = (
    sample: Sample,
    what: string,
    cause: string,
    seeded?: Seeded,
  ): Check => ({
    id: "algorithm",
    passed: false,
    detail: `With seed ${sample.seed}, ${what}.`,
    cause,
    evidence: {
      input: sample.input,
      expected: seeded && expectedOf(sample, seeded),
      actual: sample.board,
    },
  });
  const telling = samples.filter(({ board }) =>
    bombsOn(board) % cellCount(SIZE) > 0
  );
  if (telling.length < 2) {
    return undecided("algorithm", "too few maps could be read");
  }
  const fits = (seeded: Seeded) => (sample: Sample): boolean =>
    expectedOf(sample, seeded) === sample.board;
  const libraries = Object.entries(LIBRARIES);
  const known = libraries.find(([, seeded]) => telling.every(fits(seeded)));
  if (known) {
    const { detail, ...check } = passed("algorithm");
    return { ...check, detail: detail.replace(/\.$/, `, with ${known[0]}.`) };
  }

  const small = telling.filter(({ board }) => bombsOn(board) <= FEW);
  for (const [name, seeded] of libraries) {
    const wrong = telling.find((sample) => !fits(seeded)(sample))!;
    const what = `the map is not the one that ${name} gives`;
    const mistake = small.length > 2 &&
      MISTAKES.find(([, mistaken]) => small.every(fits(mistaken(seeded))));
    if (mistake) return failed(wrong, what, mistake[0], seeded);
    if (small.filter(fits(seeded)).length > 2) {
      const cause =
        "a cell that has a bomb already must be drawn afresh, row and column";
      return failed(wrong, what, cause, seeded);
    }
  }

  // What holds for any source of random numbers.
  if (twins && twins[0].board !== twins[1].board) {
    const cause = "the seed comes from the clock, not from the input";
    return failed(twins[1], "two runs give two different maps", cause);
  }
  for (const [index, one] of telling.entries()) {
    for (const other of telling.slice(index + 1)) {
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
        const cause = "bombs must be added one by one, from one seeding";
        return failed(
          many,
          "a larger n moves the bombs of a smaller one",
          cause,
        );
      }
    }
  }
  return undecided(
    "algorithm",
    "its random numbers are from no library that the marker knows",
  );
}
