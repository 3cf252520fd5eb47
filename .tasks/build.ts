// Compiles the executables into dist/.

import { compile, prepareToCompile, WINDOWS } from "./compile.ts";
import { allowFlags } from "./tools.ts";

allowFlags("--host", "--stand-ins");
const target = Deno.args.includes("--host") ? Deno.build.target : WINDOWS;
compile(prepareToCompile([target]), target, "dist");
