import { main } from "./lib/cli/game.ts";

await main(Deno.args);
