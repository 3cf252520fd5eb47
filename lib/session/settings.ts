import { type Level, levelOf, LEVELS } from "../board/mod.ts";
import { asObject, choiceField } from "../formats/mod.ts";
import { checkLevel } from "../generate/mod.ts";
import { type Mode, MODE_NAMES } from "./modes.ts";
import { levelFields, parseVersioned, switchField } from "./stored.ts";

const VERSION = 1;

export const THEME_NAMES = [
  "dark",
  "light",
  "classic",
  "colour-blind",
] as const;
export type ThemeName = typeof THEME_NAMES[number];

/** What Space does on a hidden cell. On a number it always chords. */
export const SPACE_ACTIONS = ["open", "flag"] as const;

/** What the full screen remembers from one run to the next. */
export interface Settings {
  readonly theme: ThemeName;
  /** The level and mode that a new game starts from. */
  readonly level: Level;
  readonly mode: Mode;
  /** Whether a flag turns into a question mark before it goes. */
  readonly questionMarks: boolean;
  readonly space: typeof SPACE_ACTIONS[number];
}

export const DEFAULT_SETTINGS: Settings = {
  theme: "dark",
  level: LEVELS.beginner,
  mode: "classic",
  questionMarks: false,
  space: "open",
};

export function makeSettings(settings: Settings): string {
  const level = levelOf(settings.level);
  return `${
    JSON.stringify({ version: VERSION, ...settings, level }, null, 2)
  }\n`;
}

/** A setting that the file leaves out has its default. */
export function parseSettings(text: string): Settings {
  const object = { ...DEFAULT_SETTINGS, ...parseVersioned(text, VERSION) };
  const level = levelFields(asObject(object.level, '"level"'));
  checkLevel(level, 1);
  return {
    theme: choiceField(object, "theme", THEME_NAMES),
    level,
    mode: choiceField(object, "mode", MODE_NAMES),
    questionMarks: switchField(object, "questionMarks"),
    space: choiceField(object, "space", SPACE_ACTIONS),
  };
}
