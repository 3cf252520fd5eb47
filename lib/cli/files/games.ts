import { InputError } from "../../board/mod.ts";
import { parseJsonObject, recordOfLoggedGame } from "../../formats/mod.ts";
import type { GameRecord } from "../../game/mod.ts";
import type { Input } from "../../platform/mod.ts";
import { at, printable } from "../../text/mod.ts";
import { tell } from "../command.ts";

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
