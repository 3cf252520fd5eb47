// Lays out the text that --help prints.

import { wrap } from "../ui/mod.ts";
import type { FlagTable } from "./flags.ts";

/** A name, such as a flag or a command, and the text that explains it. */
export type HelpRow = readonly [name: string, text: string];

/**
 * What a command's help says. Write each paragraph as one line, because it is
 * wrapped here. In every text, `$0` stands for the program.
 */
export interface Help {
  /** What follows the program's name on the usage line. */
  readonly usage: string;
  /** What the command is for. */
  readonly about: string;
  /** Lists that come before the flags, by their headings. */
  readonly lists?: Readonly<Record<string, readonly HelpRow[]>>;
  readonly examples: readonly (readonly [purpose: string, line: string])[];
}

const WIDTH = 80, INDENT = "  ", NAME_WIDTH = 18;

export function helpText(
  program: string,
  { usage, about, lists, examples }: Help,
  flags: FlagTable,
): string {
  const named = (text: string): string => text.replaceAll("$0", program);
  const flagRows = Object.entries(flags).map((
    [name, { placeholder, help }],
  ): HelpRow => [`--${name} ${placeholder}`, help]);
  const sections = [
    [named(`Usage: $0 ${usage}`)],
    wrap(named(about), WIDTH, "keep"),
    // The examples come first, because they are all that many readers need.
    [
      "Examples:",
      ...examples.flatMap(([purpose, line]) => [
        `${INDENT}${purpose}:`,
        `${INDENT}${INDENT}${named(line)}`,
      ]),
    ],
    ...Object.entries({ ...lists, Flags: flagRows }).map((
      [heading, rows],
    ) => [`${heading}:`, ...rows.flatMap(rowLines)]),
  ];
  return `${sections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/**
 * A text may list choices after its first line, one on each line. A long choice
 * is indented further, so that the start of the next one is easy to see.
 */
function rowLines([name, text]: HelpRow): string[] {
  const width = WIDTH - INDENT.length - NAME_WIDTH;
  const [first, ...choices] = text.split("\n");
  const lines = [
    ...wrap(first, width, "keep"),
    ...choices.flatMap((choice) =>
      wrap(choice, width - 2, "keep")
        .map((line, index) => `${index === 0 ? "-" : " "} ${line}`)
    ),
  ];
  return lines.map((line, index) =>
    INDENT + (index === 0 ? name : "").padEnd(NAME_WIDTH) + line
  );
}
