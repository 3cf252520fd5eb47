import type { CostlyGuess } from "../../autoplay/mod.ts";
import { commandFor, IS_WINDOWS } from "../../platform/mod.ts";
import { commandWithFolder } from "../../text/mod.ts";

/** cmd.exe refuses a line that is much longer than this. */
const LONGEST_POSITION = 8000;

/**
 * Returns a function that gives the command to open a guess, ready to paste.
 * With a log, the command reviews the whole game. Without one, it must hold the
 * position itself.
 */
export function guessOpener(log?: string): (guess: CostlyGuess) => string[] {
  const program = commandFor("game");
  return ({ game, position }) => {
    if (log !== undefined) {
      const replay = `${program} replay --review --game ${game}`;
      return commandWithFolder(replay, log, IS_WINDOWS).map(labelled);
    }
    const json = JSON.stringify(position);
    if (json.length > LONGEST_POSITION) {
      return ["This board is too large to print here. Run again with --log."];
    }
    const analyze = `${program} analyze --candidates 3`;
    // The echo of cmd.exe would pass the single quotes on.
    const quoted = `echo '${json}' | ${analyze}`;
    if (!IS_WINDOWS) return [quoted];
    return [
      { shell: "cmd", line: `echo ${json} | ${analyze}` },
      { shell: "PowerShell", line: quoted },
    ].map(labelled);
  };
}

function labelled({ shell, line }: { shell?: string; line: string }): string {
  return shell ? `In ${shell}: ${line}` : line;
}
