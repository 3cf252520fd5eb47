// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { assertFails } from "../support/failure.ts";
import { assertGolden } from "../support/golden.ts";
import { permittedTest } from "../support/permissions.ts";
import { run } from "../support/run.ts";

const RUN = "simulate --level intermediate --games 301 --seed 4 --effort fast";
const simulate = (flags, options) =>
  run("game", `${RUN} ${flags}`.split(" "), options);
const result = async (flags) =>
  JSON.parse((await simulate(`--json ${flags}`)).out);

permittedTest("golden result of a simulation on two workers", async () => {
  const { out, err } = await simulate("--workers 2");
  assertEquals(err, "");
  assertGolden(
    out.replace(/in [\d.]+ s/, "in N s").replace(/[\d.]+ ms/, "N ms"),
    "simulate.out",
  );
});

permittedTest("wins do not depend on workers, and shards add up", async () => {
  const whole = await result("--workers 1");
  assertEquals(Object.keys(whole), [
    "games",
    "wins",
    "rate",
    "low",
    "high",
    "seconds",
  ]);
  assert(whole.low < whole.rate && whole.rate < whole.high);
  assertEquals((await result("--workers 3")).wins, whole.wins);
  for (const indices of [[0, 1], [1, 2]]) {
    const [a, b] = await Promise.all(
      indices.map((i) => result(`--shard ${i}/2`)),
    );
    assertEquals([a.games + b.games, a.wins + b.wins], [301, whole.wins]);
  }
});

permittedTest("a shard with no game has no rate to report", async () => {
  const { out } = await run(
    "game",
    "simulate --games 1 --shard 1/5".split(" "),
  );
  assertStringIncludes(out, "No game was played");
});

permittedTest(
  "with no permission at all, a simulation runs on one thread",
  async () => {
    const { out, err } = await simulate("--json --workers 2", { allow: [] });
    assertStringIncludes(err, "--allow-read");
    assertEquals(JSON.parse(out).wins, (await result("--workers 2")).wins);
  },
);

permittedTest("a bad simulation is wrong usage", async () => {
  assertFails(await simulate("--shard 3/2"), 2, "--shard");
  assertFails(await simulate("--mines 256"), 2, "1 to 255 mines");
  assertFails(await run("game", ["simulat"]), 2, '"simulate"?');
});

permittedTest(
  "a logged game has no clock, so its review gives no times",
  async () => {
    const log = await run(
      "game",
      "simulate --level beginner --games 2 --seed 1 --log -".split(" "),
    );
    for (const input of log.out.trim().split("\n")) {
      for (const flags of [[], ["--review"]]) {
        const { out } = await run("game", ["replay", "-", ...flags], { input });
        assertEquals(
          [/^(Won|Lost), 3BV \d+\.$/m.test(out), /\d s\b|3BV\/s/.test(out)],
          [true, false],
          out,
        );
      }
    }
  },
);
