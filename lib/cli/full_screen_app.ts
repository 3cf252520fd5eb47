import {
  absolutePath,
  commandFor,
  IS_WINDOWS,
  now,
  randomSeed,
  timestamp,
  today,
} from "../platform/mod.ts";
import {
  currentDisplay,
  currentWindow,
  EffectRunner,
  runFullScreen,
} from "../platform/screen/mod.ts";
import type { PlayerData } from "../session/mod.ts";
import { commandWithFolder } from "../text/mod.ts";
import { currentGame, farewellLines, type Route } from "../ui/screen/mod.ts";
import { tell } from "./command.ts";
import type { Flags } from "./flags.ts";
import type { APP_FLAGS } from "./shared_flags/play.ts";

/**
 * Runs the app from its home screen or from the last of `routes`, and saves on
 * every way out.
 */
export async function runApp(
  flags: Flags<typeof APP_FLAGS>,
  playerData: PlayerData,
  ...routes: Route[]
): Promise<void> {
  const command = commandFor("game"), data = flags.get("data");
  const display = currentDisplay(flags.has("ascii"));
  const host = {
    ...display,
    command,
    nextSeed: randomSeed,
    today,
    timestamp,
  };
  const app = new EffectRunner(
    playerData,
    host,
    currentWindow(),
    now(),
    routes,
  );
  try {
    await runFullScreen(app);
  } finally {
    const game = currentGame(app.state);
    if (game) {
      playerData.allowAnotherWarning();
      const isSaved = playerData.saveOrRecord(game.session),
        warning = playerData.takeWarning();
      if (warning) tell(warning);
      else if (isSaved) savedLines(command, data).forEach(tell);
      else farewellLines(app.state).forEach(tell);
    }
  }
}

/** The folder's whole path is given, so that the line works from any folder. */
function savedLines(command: string, data: string | undefined): string[] {
  const resume = `${command} screen --resume`;
  if (data === undefined) return [`Saved. To continue: ${resume}`];
  return commandWithFolder(`${resume} --data`, absolutePath(data), IS_WINDOWS)
    .map(({ shell, line }, index) =>
      `${index === 0 ? "Saved. " : ""}To continue${
        shell ? ` in ${shell}` : ""
      }: ${line}`
    );
}
