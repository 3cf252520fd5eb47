// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { randomFaults, styleFor, wrongMarks } from "../support/marking.ts";
import { permittedTest, variable } from "../support/permissions.ts";
import { FAULTS } from "../support/student.ts";

const ROUNDS = variable("THOROUGH") ? 4 : 1;

async function assertRightMark(seed, faults) {
  const style = styleFor(seed, faults);
  assertEquals(
    await wrongMarks(style, faults),
    [],
    `seed ${seed}: ${faults} in ${JSON.stringify(style)}`,
  );
}

Deno.test("a correct game gets full marks in a few random styles", async () => {
  for (let seed = 0; seed < 3; seed++) await assertRightMark(seed, []);
});

// The permitted tests here need no permission, only more time than plain `deno test` has.
permittedTest(
  "a correct game gets full marks in many random styles",
  async () => {
    for (let seed = 3; seed < 18 * ROUNDS; seed++) {
      await assertRightMark(
        seed,
        [],
      );
    }
  },
);

permittedTest(
  "each fault, in a random style, costs its own check alone",
  async () => {
    for (const [index, fault] of Object.keys(FAULTS).entries()) {
      await assertRightMark(200 + index, [fault]);
    }
  },
);

permittedTest(
  "two or three faults cost their checks, or need a person",
  async () => {
    for (let seed = 300; seed < 300 + 20 * ROUNDS; seed++) {
      await assertRightMark(seed, randomFaults(seed, 2 + seed % 2));
    }
  },
);
