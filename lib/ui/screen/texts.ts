import { cellName } from "../../board/grid.ts";
import { LEVEL_NAMES, levelName, LEVELS } from "../../board/levels.ts";
import { recordOf, type Session } from "../../session/session.ts";
import { lossText } from "../coaching.ts";
import { levelText, performanceText, seconds } from "../wording.ts";
import { wrap } from "./frame.ts";
import type { ScreenState } from "./state.ts";

export const PLAYING_KEYS = [
  "? keys",
  "Space open",
  "f flag",
  "q quit",
  "arrows move",
  "Tab next",
  "t hint",
  "o odds",
  "u undo",
  "p pause",
  "n new",
  "r restart",
  "v level",
  "g watch",
];

export const ENDED_KEYS = [
  "n new",
  "u undo",
  "q quit",
  "? keys",
  "r restart",
  "v level",
];

export const KEY_HELP = `Arrows, hjkl, wasd: move
Space, Enter, left click: open a cell, or around a satisfied number
f, right click: flag or unflag
Tab, e: jump to the next unsolved cell beside a number
Home, End, PgUp, PgDn: jump to an edge
t: hint; again for the next step
o: show or hide the odds
g: watch the automatic player
u: undo, after a loss too
y: redo
p: pause
n: new game
r: restart this board
v: change the level
q: save and quit
Hints, odds, watching, undo and restart keep a game out of the records.`;

/** The key list, cut into pages that fit the window. */
export function helpPages({ window }: ScreenState): string[][] {
  const lines = wrap(KEY_HELP, window.cols - 1), size = window.rows - 1;
  const count = Math.ceil(lines.length / size);
  return Array.from({ length: count }, (_, page) => [
    ...lines.slice(page * size, (page + 1) * size),
    page < count - 1 ? "-- any key: more --" : "-- any key: back --",
  ]);
}

export function levelLines(state: ScreenState): string[] {
  return [
    "New game",
    ...LEVEL_NAMES.map((name, i) => `${i + 1} ${levelText(LEVELS[name])}`),
    `g no-guess boards: ${state.noGuess ? "on" : "off"}`,
    "Any other key: back",
  ];
}

/** The result of a finished game, and how to give its board to someone else. */
export function endingText(session: Session, command: string): string {
  const { game, deal } = session, record = recordOf(session);
  const lines = game.status === "won"
    ? [
      `You win${session.isAssisted ? ", with help" : ""}! ${
        performanceText(record)
      }.`,
    ]
    : [
      `You hit a mine after ${seconds(session.elapsed)}. Game over.`,
      lossText(record, (cell) => cellName(game.field, cell)),
    ];
  if (!deal) return lines.join("\n");
  const { rows, cols, mines } = deal.level, name = levelName(deal.level);
  const start = cellName(game.field, game.field.start!);
  const flags = [
    name ? `--level ${name}` : `--rows ${rows} --cols ${cols} --mines ${mines}`,
    `--seed ${deal.seed} --start ${start}`,
    ...session.mode === "no-guess" ? ["--no-guess"] : [],
  ];
  // A game begun in the menu had only a safe first cell, which screen never deals.
  const isRepeatable = session.mode === "no-guess" || deal.first === "opening";
  return [
    ...lines,
    isRepeatable
      ? `Same board: ${command} screen ${flags.join(" ")}`
      : `This was seed ${deal.seed} of the menu game, started at ${start}.`,
  ].join("\n");
}
