import { InputError } from "../board/errors.ts";
import { recordOfLoggedGame } from "../formats/game_log.ts";
import { parseJsonObject } from "../formats/json.ts";
import { at, printable } from "../formats/text.ts";
import type { GameRecord } from "../game/record.ts";
import type { Input } from "../platform/read_file.ts";
import { tell } from "./command.ts";

/** One game of a `simulate --log`, of any length: the one numbered, or the first. */
export async function loggedGameIn(
  input: Input,
  wanted: number | undefined,
): Promise<{ record: GameRecord; origin: string }> {
  const lines = input.lines();
  const isWanted = RegExp(
    wanted === undefined ? "\\S" : `"game"\\s*:\\s*${wanted}\\s*[,}]`,
  );
  for (
    let number = 1, line;
    (line = await lines.readLine()) !== null;
    number++
  ) {
    if (!isWanted.test(line)) continue;
    const place = `${input.name}: line ${number}`, text = line;
    const object = at(place, () => parseJsonObject(text));
    const record = at(place, () => recordOfLoggedGame(object));
    if (wanted === undefined && (await lines.readLine())?.trim()) {
      tell(`This is the first game of ${input.name}; --game N opens another.`);
    }
    const forfeit = object.forfeit ? ` (forfeited: ${object.forfeit})` : "";
    return { record, origin: printable(`, game ${object.game}${forfeit}`) };
  }
  throw new InputError(
    `${input.name} has no game ${wanted}`,
    'Each line gives its number as "game".',
  );
}
