// Makes the files of ../guess/learned/. `deno task train` is the way in.

import type { Draw } from "../count/sample.ts";
import { type Blend, TERMS } from "../guess/blend.ts";
import { CELL_FEATURES } from "../guess/cell_features.ts";
import { FORECASTS } from "../guess/outlook.ts";
import { POSITION_FEATURES } from "../guess/position_features.ts";
import { fitBlends } from "./fit_blends.ts";
import { blankWeights } from "./learner.ts";
import { teachInstinct } from "./teach_instinct.ts";
import { teachOutlook } from "./teach_outlook.ts";
import { writeBook } from "./write_book.ts";

/** The text of each file that a stage makes, by its name in `learned/`. */
export type Files = Readonly<Record<string, string>>;

/** The units of each layer. Larger networks were no better on these features. */
const INSTINCT_LAYERS = [16, 8, 1];
const OUTLOOK_LAYERS = [32, 16, FORECASTS.length];

/** A stage builds on the files as they are. `amount` is how much it plays. */
export const STAGES: Readonly<
  Record<string, (amount: number, draw: Draw) => Files>
> = {
  blank: (_, draw) => ({
    ...network("instinct", blankWeights(CELL_FEATURES, INSTINCT_LAYERS, draw)),
    ...network(
      "outlook",
      blankWeights(POSITION_FEATURES, OUTLOOK_LAYERS, draw),
    ),
    ...blends(plainBlend(), plainBlend()),
    ...book({}),
  }),
  outlook: (games, draw) => network("outlook", teachOutlook(games, draw)),
  instinct: (games, draw) => network("instinct", teachInstinct(games, draw)),
  blends: (games, draw) => {
    const { glance, study } = fitBlends(games, draw);
    return blends(glance, study);
  },
  book: (layouts, draw) => book(writeBook(layouts, draw)),
};

/** With less, a stage learns nothing, and would write that over a good file. */
export const LEAST_AMOUNTS: Readonly<Record<string, number>> = {
  blank: 0,
  outlook: 4000,
  instinct: 100,
  blends: 100,
  book: 4000,
};

/** Half the near forecast and half instinct. */
function plainBlend(): Blend {
  return Object.fromEntries(TERMS.map((name) => {
    const weight = ["near", "instinct", "relief"].includes(name) ? 0.5 : 0;
    return [name, { early: weight, late: weight }];
  })) as Blend;
}

function network(name: string, weights: object): Files {
  return file(name, "Weights", "network", { [name.toUpperCase()]: weights });
}

function blends(glance: Blend, study: Blend): Files {
  return file("blends", "Blend", "blend", { GLANCE: glance, STUDY: study });
}

function book(entries: object): Files {
  return file("book", "Book", "book", { BOOK: entries });
}

function file(
  name: string,
  type: string,
  home: string,
  constants: Record<string, object>,
): Files {
  const lines = [
    "// Written by `deno task train`; see docs/algorithms.md.",
    "// deno-fmt-ignore-file",
    `import type { ${type} } from "../${home}.ts";`,
    ...Object.entries(constants).map(([constant, value]) =>
      `\nexport const ${constant}: ${type} = ${literal(value, "")};`
    ),
  ];
  return { [`${name}.ts`]: `${lines.join("\n")}\n` };
}

/** JSON, with each row of numbers on a line of its own. */
function literal(value: object, indent: string): string {
  const entries = Object.entries(value), inner = `${indent}  `;
  if (entries.every(([, item]) => typeof item === "number")) {
    return JSON.stringify(value).replace(/[,:]/g, "$& ");
  }
  const isList = Array.isArray(value);
  const lines = entries.map(([key, item]) =>
    `${inner}${isList ? "" : `"${key}": `}${literal(item, inner)},\n`
  );
  return `${isList ? "[" : "{"}\n${lines.join("")}${indent}${
    isList ? "]" : "}"
  }`;
}
