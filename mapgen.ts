import { main } from "./lib/cli/mapgen.ts";

await main(Deno.args);
