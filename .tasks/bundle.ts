// Writes each program into dist/ as one script.

import { readFlags } from "./flags.ts";
import { bundlePrograms, PROGRAM_NAMES } from "./tools.ts";

readFlags("bundle");
bundlePrograms("dist");
for (const program of PROGRAM_NAMES) console.error(`Wrote dist/${program}.js`);
