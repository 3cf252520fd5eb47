// @ts-nocheck: tests carry no annotations
// Reads the README and the pages in docs/. The comment at the top of
// tests/docs/examples_test.ts says how to write an example.

import { IS_PERMITTED } from "./permissions.ts";
import { ROOT } from "./run.ts";

export const PAGES = [
  "README.md",
  ...(IS_PERMITTED ? [...Deno.readDirSync(`${ROOT}docs`)] : [])
    .map(({ name }) => `docs/${name}`)
    .filter((name) => name.endsWith(".md"))
    .sort(),
];

export const textOf = (page) => Deno.readTextFileSync(ROOT + page);

export const CODE_BLOCK = /^```(.*)\n([^]*?)^```$/gm;

/** The code blocks of a page. `start` is the place of a block's body in the text. */
export function blocksOf(text) {
  return Array.from(
    text.matchAll(CODE_BLOCK),
    ({ 1: info, 2: body, index }) => {
      const [language, ...words] = info.split(" ");
      const valueOf = (key) =>
        words.find((word) => word.startsWith(`${key}=`))?.slice(key.length + 1);
      return {
        language,
        body,
        start: text.indexOf("\n", index) + 1,
        file: valueOf("file"),
        needs: valueOf("needs")?.split(",") ?? [],
        mayFail: words.includes("fails"),
      };
    },
  );
}

/** Each command of a console block, with the lines that are shown below it. */
export function commandsOf(body) {
  const [before, ...parts] = body.split(/^\$ /m);
  if (before) throw new Error(`A console block must start with "$ ":\n${body}`);
  return parts.map((part) => {
    const [, command, shown] = part.match(/^((?:.*\\\n)*.*)\n([^]*)/);
    return { command, shown };
  });
}

/** Removes what a reader cannot see: spaces at the ends of lines, and empty lines around the text. */
export const visible = (text) =>
  `${text}\n`.replace(/ +$/gm, "").replace(/^\n+/, "").replace(/\n+$/, "\n");

/** Whether `shown` is this output, with `…` in place of the parts left out. */
export function isShownBy(output, shown) {
  const pattern = visible(shown).split("\n").slice(0, -1).map((line) =>
    line === "…"
      ? "(?:.*\n)*?"
      : `${line.split("…").map(RegExp.escape).join(".*")}\n`
  );
  return new RegExp(`^${pattern.join("")}$`).test(visible(output));
}

/** What the page should show. It is undefined if a person must choose which lines to leave out. */
export function refreshed(output, shown) {
  if (isShownBy(output, shown)) return shown;
  const oldLines = shown.split("\n");
  if (oldLines.includes("…")) return undefined;
  return visible(output).replace(
    /.+/g,
    (line) => oldLines.find((old) => isShownBy(line, old)) ?? line,
  );
}
