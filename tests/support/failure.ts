// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertStringIncludes } from "@std/assert";

/** The contract for errors: the code, and one or two lines with the cause. */
export function assertFails({ code, err }, expectedCode, ...parts) {
  assertEquals(code, expectedCode, err);
  assert(err.trimEnd().split("\n").length <= 2, err);
  for (const part of parts) assertStringIncludes(err, part);
}
