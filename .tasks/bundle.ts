// Writes each program into dist/ as one script.

import { bundlePrograms, PROGRAM_NAMES } from "./tools.ts";

bundlePrograms("dist");
for (const program of PROGRAM_NAMES) console.error(`Wrote dist/${program}.js`);
