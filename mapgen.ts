import { main } from "./lib/cli/commands/mapgen.ts";

await main(Deno.args);
