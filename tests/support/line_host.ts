// @ts-nocheck: tests carry no annotations
import { Flags } from "../../lib/cli/flags.ts";
import { parseMap } from "../../lib/formats/detect.ts";
import { encodeText } from "../../lib/text/mod.ts";
import { MissingFile } from "../../lib/platform/file_errors.ts";
import { LineReader } from "../../lib/platform/lines.ts";
import { PlayerData } from "../../lib/session/player_data.ts";
import { Store } from "../../lib/session/store.ts";

/** A line game's world in memory: what is typed, and its maps by name. */
export function memoryHost(input, maps = {}, isTyped = false) {
  const chunks = [encodeText(input)];
  const reader = new LineReader(() => Promise.resolve(chunks.shift() ?? null));
  const host = {
    output: "",
    isTyped,
    terminal: {
      colour: false,
      write: (text) => void (host.output += text),
      readLine: () => reader.readLine(),
    },
    loadMinefield: (path) =>
      path in maps
        ? Promise.resolve(parseMap(maps[path]))
        : Promise.reject(new MissingFile(`${path}: no such file`)),
  };
  return host;
}

export const flagsOf = (command, args) => new Flags(args, command.flags);

/** A playerData whose every write succeeds, and goes nowhere. */
export function forgetfulPlayerData() {
  const folder = new Proxy({}, { get: () => () => undefined });
  return new PlayerData(new Store(folder, () => ({ id: "id", date: "date" })));
}
