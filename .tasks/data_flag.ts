// Prints the flag that lets `task play` write to the data folder alone.

import config from "../deno.json" with { type: "json" };
import { InputError } from "../lib/board/errors.ts";
import { userDataFolder } from "../lib/platform/data_folder.ts";

const OWN_CONFIG = ".play.json";

function flagFor(folder: string): string {
  if (!/,| {2}|[^\S ]/.test(folder)) return `--allow-write=${folder}`;
  // A flag splits its paths at commas, and the task's shell folds white space.
  // Only a config file takes such a path whole.
  const play = { ...config.permissions.play, write: [folder] };
  Deno.writeTextFileSync(
    OWN_CONFIG,
    JSON.stringify({ ...config, permissions: { play } }),
  );
  return `--config=${OWN_CONFIG}`;
}

try {
  console.log(flagFor(userDataFolder()));
} catch (error) {
  // The game still plays, and says that nothing is kept.
  if (!(error instanceof InputError)) console.error(`${error}`);
  console.log("--deny-write");
}
