// @ts-nocheck: tests carry no annotations
import { assertEquals, assertStringIncludes } from "@std/assert";
import * as lib from "../../lib/mod.ts";
import { clicksReport } from "../../lib/ui/reports/clicks.ts";
import { permittedTest } from "../support/permissions.ts";
import { run, testInFolder } from "../support/run.ts";

// The opening, then a reveal, a flag and a chord on the left.
const MAP = "0 0 0 0\n0 1 0 0\n0 0 0 0\n";

permittedTest("analyze --clicks --json gives a line that wins", async () => {
  const { out } = await run("game", ["analyze", "-", "--clicks", "--json"], {
    input: MAP,
  });
  const { fewest, fewestExact, clicks, "3bv": threeBV } = JSON.parse(out);
  assertEquals([threeBV, fewest, fewestExact, clicks.length], [6, 4, true, 4]);
  const field = lib.parseMap(MAP);
  const moves = clicks.map(([kind, row, col]) => ({
    kind,
    cell: lib.cellAt(field, row, col),
  }));
  assertEquals(lib.gameAfter({ field, moves }).status, "won");
});

testInFolder("the fewest clicks are counted, then watched", async (cwd) => {
  Deno.writeTextFileSync(`${cwd}/map.txt`, MAP);
  const game = (...args) => run("game", args, { cwd });
  const { out } = await game("analyze", "map.txt", "--clicks");
  assertStringIncludes(
    out,
    "3BV 6, 1 opening\nFewest: 4 clicks (2 reveals, 1 flag, 1 chord), efficiency 150%\n",
  );
  assertStringIncludes(out, "replay FILE --fewest");
  const watched = await game("replay", "map.txt", "--fewest");
  assertStringIncludes(watched.out, "which takes 4 clicks");
  assertStringIncludes(watched.out, "4. chord 1,0");
  assertStringIncludes(watched.out, "4 clicks clear this board of 3BV 6.");
  const plain = await game("replay", "map.txt");
  assertEquals(plain.code, 1);
  assertStringIncludes(plain.err, "Add --fewest");
  const reviewed = await game("replay", "map.txt", "--fewest", "--review");
  assertEquals(reviewed.code, 2);
  assertStringIncludes(reviewed.err, "has no review");
});

Deno.test("a count that met the work limit is not called the fewest", () => {
  const fewest = lib.fewestClicks(lib.parseMap(MAP), { limit: 0 });
  const report = clicksReport(fewest, 6);
  assertStringIncludes(report, "at most 4 clicks");
  assertStringIncludes(report, "fewer clicks may be possible");
});
