// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { measure } from "../../lib/board/metrics.ts";
import { fieldOf } from "../support/boards.ts";
import { sharedTest, vectors } from "../support/shared.ts";

sharedTest("3BV and openings agree with an independent program", () => {
  for (const { map, openings, "3bv": threeBV } of vectors("3bv")) {
    assertEquals(measure(fieldOf(...map)), { threeBV, openings });
  }
});

Deno.test("3BV counts an opening once, and each number outside one", () => {
  assertEquals(measure(fieldOf("00100", "00100")), { threeBV: 2, openings: 2 });
  assertEquals(measure(fieldOf("000", "010", "000")), {
    threeBV: 8,
    openings: 0,
  });
});
