import { checkSize, InputError, type Level } from "../board/mod.ts";
import {
  choiceField,
  countField,
  type JsonObject,
  parseJsonObject,
} from "../formats/mod.ts";
import { type Logic, LOGIC_LEVELS } from "../solver/mod.ts";
import type { Mode } from "./modes.ts";

// Saves, history lines and settings all read their fields with these functions.

/** The file was stored by a later release, so it must not be called damaged. */
export class NewerFormat extends InputError {}

export function parseVersioned(text: string, newestKnown: number): JsonObject {
  const object = parseJsonObject(text);
  const version = countField(object, "version");
  if (version <= newestKnown) return object;
  throw new NewerFormat(
    "a newer release of the game saved this file (it has format " +
      `version ${version}, and this release reads up to ${newestKnown})`,
    "Update the game to open it. The file was not changed.",
  );
}

export function levelFields(object: JsonObject): Level {
  const [rows, cols, mines] = ["rows", "cols", "mines"]
    .map((name) => countField(object, name));
  checkSize({ rows, cols });
  return { rows, cols, mines };
}

/** Version 1 knew two modes, which it told apart by `noGuess`. */
export function modeOfVersion1(object: JsonObject): Mode {
  return switchField(object, "noGuess") ? "no-guess" : "classic";
}

export function switchField(object: JsonObject, name: string): boolean {
  const value = object[name];
  if (typeof value === "boolean") return value;
  throw new InputError(`"${name}" must be true or false`);
}

/** The date is shown on the screen, so it may hold nothing but a time. */
export function dateField({ date }: JsonObject): string {
  const isTime = typeof date === "string" &&
    /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(date);
  if (isTime) return date;
  throw new InputError('"date" must be a time such as 2026-12-25T09:30:00Z');
}

export function logicField(object: JsonObject): { logic?: Logic } {
  return object.logic === undefined
    ? {}
    : { logic: choiceField(object, "logic", LOGIC_LEVELS) };
}
