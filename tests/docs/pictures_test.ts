// @ts-nocheck: tests carry no annotations
import { assert } from "@std/assert";
import { PICTURES } from "../../.tasks/picture_scenes.ts";
import { permittedTest, variable } from "../support/permissions.ts";
import { ROOT } from "../support/run.ts";

for (const [file, draw] of Object.entries(PICTURES)) {
  permittedTest(`the golden picture ${file} shows today's game`, () => {
    const picture = draw();
    if (variable("UPDATE_GOLDEN")) Deno.writeTextFileSync(ROOT + file, picture);
    assert(
      picture === Deno.readTextFileSync(ROOT + file),
      `${file} is out of date. Run "deno task picture", and look at the result.`,
    );
  });
}
