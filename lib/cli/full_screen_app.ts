import {
  commandFor,
  now,
  randomSeed,
  timestamp,
  today,
} from "../platform/mod.ts";
import {
  currentDisplay,
  currentWindow,
  runFullScreen,
} from "../platform/screen/mod.ts";
import type { PlayerData } from "../session/mod.ts";
import {
  currentGame,
  farewellLines,
  initialState,
  type Scene,
  screenApp,
} from "../ui/screen/mod.ts";
import { tell } from "./command.ts";
import type { Flags } from "./flags.ts";
import type { APP_FLAGS } from "./shared_flags/play.ts";

/** Runs the app from its home screen or from `first`, and saves on every way out. */
export async function runApp(
  flags: Flags<typeof APP_FLAGS>,
  playerData: PlayerData,
  ...first: Scene[]
): Promise<void> {
  const command = commandFor("game"), data = flags.get("data");
  const display = currentDisplay(flags.has("ascii"));
  const host = {
    ...display,
    playerData,
    command,
    nextSeed: randomSeed,
    today,
    timestamp,
  };
  let latest = initialState(host, currentWindow(), now(), ...first);
  try {
    await runFullScreen({
      ...screenApp,
      update: (state, event) => latest = screenApp.update(state, event),
    }, latest);
  } finally {
    const game = currentGame(latest);
    if (game) {
      playerData.allowAnotherWarning();
      const isSaved = playerData.saveOrRecord(game.session),
        warning = playerData.takeWarning();
      const resume = `${command} screen --resume${
        data === undefined ? "" : ` --data "${data}"`
      }`;
      if (warning) tell(warning);
      else if (isSaved) tell(`Saved. To go on: ${resume}`);
      else farewellLines(game, command).forEach(tell);
    }
  }
}
