// Writes the pictures of the README and the manual.

import { PICTURES } from "./picture_scenes.ts";

for (const [file, draw] of Object.entries(PICTURES)) {
  Deno.writeTextFileSync(file, draw());
}
