// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { fairNow } from "../../lib/platform/fair_clock.ts";
import { CannotStart, runToEnd } from "../../lib/platform/mod.ts";
import { permittedTest } from "../support/permissions.ts";

const LIMITS = { silentMs: 20_000, totalMs: 20_000, bytes: 10_000 };
const script = (code) => [Deno.execPath(), "eval", "--no-config", code];
// The listeners for Ctrl+C last as long as the process.
const LASTING = { sanitizeOps: false, sanitizeResources: false };
const ON_UNIX = { ...LASTING, ignore: Deno.build.os === "windows" };

permittedTest("a program's outputs and exit code come back", async () => {
  const { output, errors, code, limit } = await runToEnd(
    script(`console.log(await new Response(Deno.stdin.readable).text());
      console.error(Deno.env.get("WORD")); Deno.exit(3)`),
    "typed",
    LIMITS,
    { env: { WORD: "set" } },
  );
  assertEquals([output, errors, code, limit], [
    "typed\n",
    "set\n",
    3,
    undefined,
  ]);
}, LASTING);

permittedTest("endless output is cut at the limit", async () => {
  const { output, limit } = await runToEnd(
    script(`for (;;) console.log("again and again")`),
    "",
    LIMITS,
  );
  assertEquals([output.length, limit], [LIMITS.bytes, "output"]);
}, LASTING);

permittedTest("no child outlives a program, ended or hung", async () => {
  for (const [rest, expected] of [["", undefined], ["wait", "time"]]) {
    const { output, limit } = await runToEnd(
      ["sh", "-c", `sleep 30 & echo $!; ${rest}`],
      "",
      { ...LIMITS, silentMs: expected ? 500 : LIMITS.silentMs },
    );
    assertEquals(limit, expected);
    const { output: state } = await runToEnd(
      ["ps", "-o", "stat=", "-p", output.trim()],
      "",
      LIMITS,
    );
    assert(/^\s*(Z|$)/.test(state), state);
  }
}, ON_UNIX);

permittedTest("a missing program is a clear error", async () => {
  const error = await runToEnd(["no-such-program"], "", LIMITS).catch((e) => e);
  assert(error instanceof CannotStart);
  assertEquals(
    error.message,
    'cannot start "no-such-program": no such program',
  );
}, LASTING);

permittedTest("time in which we could not listen is no silence", () => {
  const start = fairNow();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  assert(fairNow() - start < 51);
});
