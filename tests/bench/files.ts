// @ts-nocheck: tests carry no annotations
import { ROOT } from "../support/run.ts";
import { deno, GAME, inFolder, measured, ms, report } from "./support.ts";

const LIMIT = 16 * 1024 * 1024 - 64;

/** As many of a piece as fit between a start and an end, within the limit. */
const filled = (piece, start = "", end = "") =>
  start +
  piece.repeat((LIMIT - start.length - end.length) / new Blob([piece]).size) +
  end;

/** The same for a binary file. */
const filledBytes = (piece, start) =>
  new Uint8Array(LIMIT).map((_, i) =>
    start[i] ?? piece[(i - start.length) % piece.length]
  );

const square = (cell, gap = "", end = "\n") =>
  `${Array(1000).fill(cell).join(gap)}${end}`.repeat(1000);
const RAWVF = "Width: 2\nHeight: 2\nMines: 1\nBoard:\n0*\n00\n";
const EVF = [4, 0, 0, 2, 2, 0, 1, 16, ...Array(32).fill(0), 0x40, 0, 0];

/** Files just under the limit, each the worst of its kind for some reader. */
const LARGE = {
  "empty lines": () => filled("\n"),
  "short rows": () => filled("1\n"),
  "titles": () => filled("ab cd\n"),
  "long titles": () => filled(`${"word 1, ".repeat(7000)}\n`),
  "one line": () => filled("0 "),
  "padded sheet": () => square('"1.000E+00"', ",    "),
  "spoilers": () => square("||:bomb:||"),
  "emoji": () => square("||💣||", " "),
  "array": () => `[[${square("True", ",         ", "],\n[").slice(0, -3)}]`,
  "large boards": () => filled(`${square("*")}\n`),
  "large sheets": () => filled(`Map\n${square("1", ",")}`),
  "small boards": () => filled("2 2\n*.\n..\n"),
  "middling boards": () => filled(`${`${"* . ".repeat(50)}\n`.repeat(100)}\n`),
  "wide lines": () => filled(`${"1,".repeat(30_000)}\n`),
  "spaces": () => filled(`1${" ".repeat(60_000)}?\n`),
  "bars": () => filled(`${"| **1** ".repeat(7000)}\n`),
  "brackets": () => filled("["),
  "empty arrays": () => filled("[1],", "[", "]"),
  "comments": () => filled("[# # # # # # "),
  "transcript": () => filled("0 | . . |\nFlags remaining: 1\n"),
  "position": () =>
    `{"mines":1000,"board":${JSON.stringify(square(".").split("\n", 1000))}}`,
  "JSON of objects": () => filled("{},", '{"map":[', "{}]}"),
  "JSON of arrays": () => filled("[", '{"map":'),
  "JSON of strings": () => filled('"ab",', '{"map":[', '""]}'),
  "JSON lines": () => filled('{"map":["10"]}\n'),
  "mine": () => filled("H\n", "1x1000x1\n"),
  "game ID": () => filled("0", "9x9:"),
  "link": () => filled("0", "?b=1&m="),
  "RAWVF header": () => filled("a:\n", "RawVF_Version: 1\n"),
  "RAWVF clicks": () => filled("0.1 rc (0 0)\n0.1 rr (0 0)\n", RAWVF),
  "EVF clicks": () => filledBytes([4, 1, 0, 0, 0, 0], EVF),
  "EVF waits": () => filledBytes([82, 1], EVF),
  "not UTF-8": () => filledBytes([0xff, 0x41, 10], [0x41]),
};

const megabytes = ({ memory }) => parseInt(memory) || 0;

/** The cost of long files, and of the largest that hold one board. */
export function files() {
  return inFolder(async (folder) => {
    const path = `${folder}/boards.jsonl`, copy = `${folder}/boards.link`;
    const writer = (program) =>
      deno("--allow-read", "--allow-write", `${ROOT}${program}.ts`);
    const flags =
      "--level coursework --seed 1 --count 1000000 --format jsonl --out";
    for (
      const [label, command] of [
        ["mapgen, 1,000,000 coursework boards", [
          ...writer("mapgen"),
          ...flags.split(" "),
          path,
        ]],
        ["game on that file", [...GAME, path]],
        ["convert of that file", [...writer("game"), "convert", path, copy]],
      ]
    ) {
      const { cpu, memory } = await measured(command);
      report(label, ms(cpu), memory);
    }
    const costs = [];
    for (const [name, content] of Object.entries(LARGE)) {
      await Deno.writeFile(path, new Blob([content()]).stream());
      const cost = await measured([...GAME, path], "", [0, 1]);
      costs.push({ name, ...cost });
      report(`16 MiB of ${name}`, ms(cost.cpu), cost.memory);
    }
    const worst = (by) => costs.reduce((a, b) => by(b) > by(a) ? b : a);
    report("slowest", worst(({ cpu }) => cpu).name);
    report("largest", worst(megabytes).name);
  });
}
