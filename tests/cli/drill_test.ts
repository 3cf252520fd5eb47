// @ts-nocheck: tests carry no annotations
import { assertEquals, assertStringIncludes } from "@std/assert";
import { assertFails } from "../support/failure.ts";
import { ROOT, run, testInFolder } from "../support/run.ts";
import { permittedTest } from "../support/permissions.ts";

testInFolder(
  "a piped drill asks the positions that --json prints, and stats has the result",
  async (data) => {
    const game = (line, input) =>
      run("game", [...line.split(" "), "--data", data], { input });
    const drill = "drill --pattern hole --seed 3 --count 2";
    const questions = (await game(`${drill} --json`)).out.trim().split("\n")
      .map((line) => JSON.parse(line));
    const moves = questions.map(({ safe: [[row, col]] }) =>
      `${row + 1}.${col + 1}\n`
    );
    assertEquals(
      (await game(drill, `x\n${moves.join("")}`)).out.match(
        /Right!|not a move/g,
      ),
      ["not a move", "Right!", "Right!"],
    );
    const [{ pattern, tries, accuracy }] =
      JSON.parse((await game("stats --json")).out).drills;
    assertEquals([pattern, tries, accuracy], ["hole", 2, 1]);
    assertFails(await game("drill --pattern 1-3"), 2, "1-2-2-1");
  },
);

permittedTest(
  "a review as JSON has the figures, and a verdict on each move",
  async () => {
    const { out } = await run("game", [
      "replay",
      "--review",
      "--json",
      "--data",
      `${ROOT}tests/fixtures/data-v1`,
    ]);
    const review = JSON.parse(out);
    assertEquals(
      [
        review.won,
        review.seconds,
        review["3bv"],
        review.solved3bv,
        review.clicks,
        review.fewest,
      ],
      [false, 0.927, 13, 2, 3, 12],
    );
    assertEquals(
      review.moves.map(({ cell, verdict }) => `${cell} ${verdict}`),
      ["4,4 first", "0,0 needed", "0,1 needed"],
    );
    assertEquals(review.luck.toFixed(6), (8 / 9 * 2 / 3).toFixed(6));
    assertStringIncludes(out, '"stnb":null');
  },
);
