import type { Game } from "../../game/mod.ts";
import { readInput, writeFile } from "../../platform/mod.ts";
import { at, decodeText, encodeText } from "../../text/mod.ts";
import { runPromptGame } from "../../ui/prompt/mod.ts";

/** Reads and parses the file that a flag names, if the flag was given. */
export async function parseFile<T>(
  path: string | undefined,
  parse: (text: string) => T,
): Promise<T | undefined> {
  if (path === undefined) return undefined;
  const text = decodeText(await readInput(path));
  return at(path, () => parse(text));
}

/** Writes each text under its name in `folder`. */
export function writeTexts(
  folder: string,
  files: Readonly<Record<string, string>>,
): void {
  for (const [name, text] of Object.entries(files)) {
    writeFile(`${folder}/${name}`, encodeText(text));
  }
}

/** What our own prompt game prints for this input. */
export async function transcriptOf(game: Game, input: string): Promise<string> {
  const lines = input.split("\n");
  let output = "";
  await runPromptGame(game, {
    colour: false,
    width: () => undefined,
    write: (text) => output += text,
    readLine: () => Promise.resolve(lines.shift() ?? null),
  });
  return output;
}
