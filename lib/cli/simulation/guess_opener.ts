import type { CostlyGuess } from "../../autoplay/mod.ts";
import { commandFor, IS_WINDOWS } from "../../platform/mod.ts";
import { commandWithFolder } from "../../text/mod.ts";

/** cmd.exe refuses a line that is much longer than this. */
const LONGEST_POSITION = 8000;
const TOO_LARGE =
  "This board is too large to print here. Run again with --log.";

/**
 * Returns a function that gives the commands to open a guess, ready to paste.
 * The first holds the position itself, because a review shows only a game's
 * worst moments. With a log, another command reviews the whole game.
 */
export function guessOpener(log?: string): (guess: CostlyGuess) => string[] {
  const program = commandFor("game");
  return ({ game, position }) => {
    const json = JSON.stringify(position);
    const fits = json.length <= LONGEST_POSITION;
    const analyze = fits ? analyzeCommands(program, json) : [];
    if (log === undefined) return fits ? analyze : [TOO_LARGE];
    const review = fits ? "--review" : "--review --all";
    const replay = `${program} replay ${review} --game ${game}`;
    return [
      ...analyze,
      ...commandWithFolder(replay, log, IS_WINDOWS).map(labelled),
    ];
  };
}

function analyzeCommands(program: string, json: string): string[] {
  const analyze = `${program} analyze --candidates 3`;
  // The echo of cmd.exe would pass the single quotes on.
  const quoted = `echo '${json}' | ${analyze}`;
  if (!IS_WINDOWS) return [quoted];
  return [
    { shell: "cmd", line: `echo ${json} | ${analyze}` },
    { shell: "PowerShell", line: quoted },
  ].map(labelled);
}

function labelled({ shell, line }: { shell?: string; line: string }): string {
  return shell ? `In ${shell}: ${line}` : line;
}
