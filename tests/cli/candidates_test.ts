// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { permittedTest } from "../support/permissions.ts";
import { run } from "../support/run.ts";

const analyze = async (input, ...flags) =>
  (await run("game", ["analyze", ...flags], { input, allow: [] })).out;
const line = (mines, ...board) => `${JSON.stringify({ mines, board })}\n`;
const UNTOUCHED = line(10, ...Array(9).fill("........."));
// The 50/50 in the corner is sealed, and every other cell is safer.
const SEALED = line(
  20,
  ".11.......",
  ".33.......",
  "..4.......",
  ...Array(7).fill(".........."),
);

permittedTest(
  "--candidates adds the best moves to each line of JSON",
  async () => {
    const input = line(1, "1.", "..") + UNTOUCHED + line(1, "1.");
    const answers = await analyze(input, "--json", "--candidates", "2");
    const [small, untouched, over] = answers.trim().split("\n")
      .map((answer) => JSON.parse(answer));
    assertEquals(
      small.candidates,
      [[0, 1], [1, 0]].map((cell) => (
        { cell, risk: 1 / 3, winChance: 1 / 3, exact: true, unavoidable: true }
      )),
    );
    assertEquals(untouched.candidates[0].cell, untouched.best);
    assertEquals(untouched.candidates.map(({ risk }) => risk), [0, 0]);
    assertEquals(over.candidates, []);
    const noTotal = await analyze(
      "1.\n..\n",
      "-",
      "--json",
      "--candidates",
      "2",
    );
    assertEquals(JSON.parse(noTotal).candidates, null);
  },
);

permittedTest(
  "the table of candidates says what is estimated, and why the safest is not first",
  async () => {
    const text = await analyze(SEALED, "--candidates", "1");
    assert(/0,0 +50\.0% +about \d+\.\d% +unavoidable/.test(text), text);
    assertStringIncludes(text, "cannot tell you whether 0,0 is a mine");
    assertStringIncludes(text, "These chances are estimates");
  },
);

permittedTest("the first move is not called a guess", async () => {
  const text = await analyze(UNTOUCHED);
  assertStringIncludes(text, "Best move: 0,0, which is safe");
  assert(!text.includes("guess"), text);
  const [board] = text.split("Best move");
  assertStringIncludes(board, "No cell is open yet.");
  assert(!/%|No cell is certain/.test(board), text);
});
