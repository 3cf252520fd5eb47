// @ts-nocheck: tests carry no annotations
import { forSeeds } from "../support/boards.ts";
import { fuzzOnce } from "../support/fuzz.ts";

Deno.test("a damaged file of any kind gives a value or a clear error", () => {
  forSeeds(500, (draw) => fuzzOnce(draw));
});
