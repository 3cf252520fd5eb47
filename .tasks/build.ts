// Compiles the executables into dist/.

import { compile, prepareToCompile, WINDOWS } from "./compile.ts";
import { readFlags } from "./flags.ts";

const flags = readFlags("build", "host", "stand-ins");
const target = flags.host ? Deno.build.target : WINDOWS;
compile(prepareToCompile([target], flags["stand-ins"]), target, "dist");
