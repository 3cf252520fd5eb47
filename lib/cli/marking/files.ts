import type { Game } from "../../game/mod.ts";
import type { OutputFiles, OutputFolder } from "../../marker/mod.ts";
import { readInput, writeFile } from "../../platform/mod.ts";
import { at, decodeText, encodeText } from "../../text/mod.ts";
import { runPromptGame } from "../../ui/prompt/mod.ts";
import { tell } from "../command.ts";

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

/** Replaces the last run's files in `folder`, and names those that had to stay. */
export async function replaceOutput(
  folder: OutputFolder,
  files: OutputFiles,
): Promise<void> {
  for (const path of await folder.replaceFiles(files)) {
    tell(`${path} is from an earlier run. It is kept, because it was edited.`);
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
