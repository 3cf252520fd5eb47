// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import { GENERATORS, quickDraw } from "../../lib/generate/rng.ts";
import { markGenerator } from "../../lib/marker/judge/generator/mark_generator.ts";
import { StudentProgram } from "../../lib/marker/run/student_program.ts";

const LIBRARIES = Object.fromEntries(
  Object.values(GENERATORS).map((
    { title, seeded },
  ) => [title, (seed) => seeded(BigInt(seed || 0))]),
);
const GLIBC = LIBRARIES["glibc's rand"];
const UNKNOWN = (seed) => quickDraw(BigInt(seed || 0));

function mark({
  seeded = GLIBC,
  pick = (draw) => 10 * draw(9) + draw(10),
  extra = 0,
  write = (text) => text,
  read = (input) => input,
  delayMs = () => 1,
  ending = () => ({}),
}) {
  return markGenerator(
    new StudentProgram(({ input, silentMs, oldMap }) => {
      const [seed, n] = read(input).trim().split(/\s+/).map(Number);
      const activeMs = delayMs();
      const draw = seeded(seed), bombs = new Set();
      for (let draws = 0; bombs.size < n + extra; draws++) {
        if (draws === 5000 || activeMs > silentMs) {
          return Promise.resolve({
            output: "",
            errors: "",
            code: 137,
            limit: "time",
          });
        }
        bombs.add(pick(draw, bombs));
      }
      const text = Array.from(
        { length: 90 },
        (_, cell) => `${+bombs.has(cell)} ${cell % 10 === 9 ? "\n" : ""}`,
      ).join("");
      return Promise.resolve({
        output: "",
        errors: "",
        code: 0,
        activeMs,
        map: write(text, oldMap),
        ...ending(input),
      });
    }, 1000),
  );
}

Deno.test("a correct generator passes with any known library, and CRLF", async () => {
  for (const [name, seeded] of Object.entries(LIBRARIES)) {
    const { checks } = await mark({
      seeded,
      write: (t) => t.replaceAll("\n", "\r\n"),
    });
    assertEquals(checks.map(({ passed }) => passed), [true, true, true, true]);
    assert(checks[3].detail.includes(name));
  }
});

Deno.test("a generator with an unknown library needs a person", async () => {
  const { checks, doubt } = await mark({ seeded: UNKNOWN });
  assertEquals(checks.map(({ passed }) => passed), [true, true, true, null]);
  assert(doubt);
});

Deno.test("each fault of a generator costs its own check", async () => {
  let clock = 0;
  const nextFree = (draw, bombs) => {
    let cell = 10 * draw(9) + draw(10);
    while (bombs.has(cell)) cell = (cell + 1) % 90;
    return cell;
  };
  for (
    const [fault, id, cause] of [
      [
        { pick: (draw) => draw(10) + 10 * draw(9) },
        "algorithm",
        /column is drawn before/,
      ],
      [{ pick: (draw) => draw(90) }, "algorithm", /one number/],
      [{ pick: (draw) => 10 * draw(8) + draw(10) }, "algorithm", /0 to 7/],
      [{ pick: nextFree }, "algorithm", /a new row and a new column/],
      [{ seeded: () => UNKNOWN(1) }, "algorithm", /never given to srand/],
      [{ seeded: () => UNKNOWN(clock++) }, "algorithm", /clock/],
      [{ extra: 1 }, "count", /one bomb too many/],
      [{ write: (t) => t.replaceAll(" \n", "\n") }, "format", /space after it/],
      [{ write: (t) => t.replaceAll("\n", "") }, "format", /9 rows/],
      [
        { read: (t) => t.trim().split("\n").reverse().join("\n") },
        "count",
        /bombs first/,
      ],
      [{ write: (t) => `${t}\n\n` }, "format", /9 rows/],
      [{ write: (t) => t.replaceAll(" ", ",") }, "format", /one space/],
    ]
  ) {
    const others = (await mark(fault)).checks.filter(({ passed }) => !passed);
    assertEquals(others.map((check) => [check.id, check.passed]), [[
      id,
      false,
    ]]);
    assertMatch(others[0].cause, cause);
  }
});

Deno.test("questions, a slow start or no last line end cost a generator nothing", async () => {
  let starts = 0;
  for (
    const ways of [
      { read: (input) => input.slice(1) },
      { read: (input) => input.replace(/^\s*\S+/, "") },
      { read: (input) => input.startsWith("y") ? input.slice(1) : "" },
      { ending: (input) => input.includes("n") ? {} : { limit: "output" } },
      { write: (text) => text.slice(0, -1) },
      { delayMs: () => starts++ % 5 < 2 ? 1200 : 900 },
    ]
  ) {
    const { checks } = await mark(ways);
    assertEquals(checks.map(({ passed }) => passed), [true, true, true, true]);
  }
});

Deno.test("one fault of a generator excuses no other", async () => {
  const write = (text) => text.replaceAll(" \n", "\n");
  const results = async (ways) => {
    const { checks, doubt } = await mark(ways);
    return [...checks.map(({ passed }) => passed), Boolean(doubt)];
  };
  const hangsAt = (n) => (input) =>
    input.includes(`\n${n}\n`) ? { limit: "time", map: undefined } : {};
  assertEquals(await results({ write, seeded: UNKNOWN }), [
    true,
    false,
    true,
    null,
    true,
  ]);
  assertEquals(await results({ write, ending: hangsAt(90) }), [
    false,
    false,
    true,
    true,
    false,
  ]);
  assertEquals(await results({ extra: 1, ending: hangsAt(3) }), [
    false,
    true,
    false,
    true,
    false,
  ]);
});

Deno.test("a generator may keep an old map, but must not add to it", async () => {
  const failedBy = async (write) =>
    (await mark({ write })).checks.filter(({ passed }) => !passed).map((
      { id },
    ) => id);
  assertEquals(await failedBy((text, old = "") => old + text), ["format"]);
  assertEquals(await failedBy((text, old) => old ? undefined : text), []);
});
