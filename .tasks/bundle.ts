// Writes each program into dist/ as one script.

import { bundle, PROGRAM_NAMES, PROGRAMS } from "./tools.ts";

for (const program of PROGRAM_NAMES) {
  bundle(PROGRAMS[program], `dist/${program}.js`);
  console.error(`Wrote dist/${program}.js`);
}
