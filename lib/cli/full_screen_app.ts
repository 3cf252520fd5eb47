import {
  currentDisplay,
  currentWindow,
  runFullScreen,
} from "../platform/full_screen.ts";
import {
  commandFor,
  now,
  randomSeed,
  timestamp,
  today,
} from "../platform/process.ts";
import type { Keeper } from "../session/keeper.ts";
import { initialState, screenApp } from "../ui/screen/main.ts";
import type { Scene } from "../ui/screen/scenes/mod.ts";
import { farewellLines } from "../ui/screen/scenes/play/ending.ts";
import { currentGame } from "../ui/screen/state.ts";
import { tell } from "./command.ts";
import type { Flags } from "./flags.ts";

/** Runs the app from its home screen or from `first`, and saves on every way out. */
export async function runApp(
  flags: Flags,
  keeper: Keeper,
  ...first: Scene[]
): Promise<void> {
  const command = commandFor("game"), data = flags.text("data");
  const display = currentDisplay(flags.has("ascii"));
  const host = {
    ...display,
    keeper,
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
      keeper.rearm();
      const isSaved = keeper.keep(game.session), warning = keeper.takeWarning();
      const resume = `${command} screen --resume${
        data === undefined ? "" : ` --data "${data}"`
      }`;
      if (warning) tell(warning);
      else if (isSaved) tell(`Saved. To go on: ${resume}`);
      else farewellLines(game, command).forEach(tell);
    }
  }
}
