// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import * as lib from "../../lib/mod.ts";
import { permittedTest } from "../support/permissions.ts";
import { ROOT } from "../support/run.ts";
import * as first from "./program_1_0.ts";
import * as second from "./program_1_1.ts";

Deno.test("a program written against 1.0.0 still runs", first.runProgram);
Deno.test("a program written against 1.1.0 still runs", second.runProgram);

// The full suite runs without a type check, so this test makes its own.
permittedTest("the programs of both releases still compile", async () => {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["check", "-q", "tests/releases/program_1_1.ts"],
    cwd: ROOT,
  }).output();
  assert(success, new TextDecoder().decode(stderr));
});

Deno.test("a review stops at the move that won or lost the game", () => {
  const reveals = (...cells) =>
    cells.map((cell, at) => ({ kind: "reveal", cell, at }));
  for (const moves of [reveals(0, 2, 5, 1), reveals(0, 5, 2, 99)]) {
    const reviewed = [...lib.review({ ...first.record, moves })];
    assertEquals(reviewed.map(({ move }) => move), moves.slice(0, 2));
  }
});
