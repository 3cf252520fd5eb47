// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { DataFolder } from "../../lib/platform/data_folder.ts";
import { permittedTest } from "../support/permissions.ts";
import { pupilFiles } from "../support/pupil.ts";
import { ROOT, run, testInFolder } from "../support/run.ts";

testInFolder(
  "stats reviews games only when asked, and keeps the figures only if it may",
  async (data) => {
    const folder = new DataFolder(data);
    for (const [name, text] of pupilFiles()) folder.replace(name, text);
    const stats = async (allow, ...flags) =>
      (await run("game", ["stats", "--data", data, ...flags], { allow })).out;
    assertStringIncludes(
      await stats(["-R", "-W"]),
      "Not reviewed yet: 24 games",
    );
    const unkept = await stats(["-R"], "--review", "--json");
    assert(!folder.has("insights"));
    const [{ level, games, waiting, practise }] = JSON.parse(unkept).insights;
    assertEquals([level, games, waiting], ["beginner", 24, 0]);
    assertStringIncludes(
      await stats(["-R", "-W"], "--review"),
      `drill --pattern ${practise.pattern}`,
    );
    assertEquals(await stats(["-R"], "--json"), unkept);
  },
);

permittedTest(
  "stored progress and insights of version 1 open whole",
  async () => {
    const data = `${ROOT}tests/fixtures/progress-v1`;
    const { out, err } = await run("game", ["stats", "--json", "--data", data]);
    const { levels: [level], course, timed, insights: [insights] } = JSON.parse(
      out,
    );
    assertEquals([err, course.solved, timed], ["", 2, { runs: 2, best: 14 }]);
    assertEquals([level.wins, level.noFlags.wins], [4, 4]);
    assertEquals([insights.games, insights.waiting], [10, 0]);
    assertEquals(
      insights.causes.map(({ cause, cost, fatal }) =>
        `${cause} ${cost.toFixed(2)} ${fatal}`
      ),
      ["needless 4.24 4", "luck 1.76 2", "blunder 0.00 0", "poor 0.00 0"],
    );
    assertEquals(
      insights.patterns.map(({ pattern, uses }) => `${pattern} ${uses}`),
      ["1-1 5", "basic 97"],
    );
  },
);
