import {
  type Level,
  LEVEL_NAMES,
  levelLabel,
  levelName,
  levelOf,
  LEVELS,
} from "../board/mod.ts";
import { asObject, choiceField, type JsonObject } from "../formats/mod.ts";
import { checkLevel } from "../generate/mod.ts";
import { MODE_NAMES } from "./modes.ts";
import { levelFields, parseVersioned, switchField } from "./stored.ts";

const VERSION = 1;

export const THEME_NAMES = [
  "dark",
  "light",
  "classic",
  "colour-blind",
] as const;
export type ThemeName = typeof THEME_NAMES[number];

/**
 * Every setting, in the order of the settings screen. A row gives the setting
 * its type, its default, its field in the file and its line on that screen.
 */
const TABLE = {
  theme: choiceSetting("Theme", THEME_NAMES, "dark"),
  /** A new game starts from this level and this mode. */
  level: levelSetting("Level", LEVELS.beginner),
  mode: choiceSetting("Mode", MODE_NAMES, "classic"),
  /** When this is on, a flag turns into a question mark before it goes. */
  questionMarks: switchSetting("Question marks", false),
  /** This is what Space does on a hidden cell. On a number it always chords. */
  space: choiceSetting(
    "Space",
    ["open", "flag"],
    "open",
    (action) => `${action}s a cell`,
  ),
};

export type SettingName = keyof typeof TABLE;

/** What the full screen remembers from one run to the next. */
export type Settings = {
  readonly [Name in SettingName]: typeof TABLE[Name]["default"];
};

/** One row of the table, for a setting whose values have the type `T`. */
export interface Setting<T> {
  readonly label: string;
  readonly default: T;
  /** Reads the stored value, and throws an `InputError` if it is not valid. */
  read(file: JsonObject, name: string): T;
  /** Gives the value to store, where that differs from the value itself. */
  write?(value: T): unknown;
  describe(value: T): string;
  /** Gives the value after this one (`step` is 1) or before it (-1). */
  next(value: T, step: number): T;
}

/** The rows with their names, for code that treats every setting alike. */
export const SETTING_ROWS = Object.entries(TABLE) as [
  SettingName,
  Setting<unknown>,
][];

export const DEFAULT_SETTINGS: Settings = settingsFrom((row) => row.default);

export function makeSettings(settings: Settings): string {
  const stored = settingsFrom((row, name) =>
    row.write?.(settings[name]) ?? settings[name]
  );
  return `${JSON.stringify({ version: VERSION, ...stored }, null, 2)}\n`;
}

/** A setting that the file lacks gets its default, so older files still open. */
export function parseSettings(text: string): Settings {
  const file = parseVersioned(text, VERSION);
  return settingsFrom((row, name) =>
    name in file ? row.read(file, name) : row.default
  );
}

function settingsFrom(
  valueOf: (row: Setting<unknown>, name: SettingName) => unknown,
): Settings {
  return Object.fromEntries(
    SETTING_ROWS.map(([name, row]) => [name, valueOf(row, name)]),
  ) as Settings;
}

/** Gives the choice that is `step` places on. After the last comes the first. */
export function cycle<T>(choices: readonly T[], current: T, step: number): T {
  return choices.at((choices.indexOf(current) + step) % choices.length)!;
}

function choiceSetting<const T extends string>(
  label: string,
  choices: readonly T[],
  usual: NoInfer<T>,
  describe = (value: NoInfer<T>): string => value,
): Setting<T> {
  return {
    label,
    default: usual,
    read: (file, name) => choiceField(file, name, choices),
    describe,
    next: (value, step) => cycle(choices, value, step),
  };
}

function switchSetting(label: string, usual: boolean): Setting<boolean> {
  return {
    label,
    default: usual,
    read: switchField,
    describe: (isOn) => isOn ? "on" : "off",
    next: (isOn) => !isOn,
  };
}

function levelSetting(label: string, usual: Level): Setting<Level> {
  return {
    label,
    default: usual,
    read(file, name) {
      const level = levelFields(asObject(file[name], `"${name}"`));
      checkLevel(level, 1);
      return level;
    },
    write: levelOf,
    describe: levelLabel,
    next: (level, step) =>
      LEVELS[cycle(LEVEL_NAMES, levelName(level) ?? "beginner", step)],
  };
}
