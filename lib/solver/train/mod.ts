// Training makes the files in ../guess/learned/. Run it with `deno task train`.

import type { RandomInteger } from "../count/sample.ts";
import { CELL_FEATURES } from "../guess/policy_network.ts";
import { POSITION_FEATURES } from "../guess/position_features.ts";
import { TERMS, type TermWeights } from "../guess/terms.ts";
import { FORECASTS } from "../guess/value_network.ts";
import { fitTermWeights } from "./fit_terms.ts";
import { blankWeights } from "./optimiser.ts";
import { trainPolicyNetwork } from "./train_policy.ts";
import { trainValueNetwork } from "./train_value.ts";
import { writeBook } from "./write_book.ts";
import { writeSmallBook } from "./write_small_book.ts";

/** The text of each file that a stage makes, by its name in `learned/`. */
export type LearnedFiles = Readonly<Record<string, string>>;

/**
 * How many units each layer has. Larger networks were no better on these
 * features.
 */
const POLICY_LAYERS = [16, 8, 1];
const VALUE_LAYERS = [32, 16, FORECASTS.length];

/**
 * Each stage starts from the learned files as they are, and `amount` says how
 * much it plays. `outlook` trains the value network, `instinct` trains the
 * policy network, and `blends` fits the term weights. These names are arguments
 * of the task, so they must not change.
 */
export const STAGES: Readonly<
  Record<string, (amount: number, draw: RandomInteger) => LearnedFiles>
> = {
  blank: (_, draw) => ({
    ...network("policy", blankWeights(CELL_FEATURES, POLICY_LAYERS, draw)),
    ...network(
      "value",
      blankWeights(POSITION_FEATURES, VALUE_LAYERS, draw),
    ),
    ...termWeights(initialTermWeights(), initialTermWeights()),
    ...book({}),
  }),
  outlook: (games, draw) => network("value", trainValueNetwork(games, draw)),
  instinct: (games, draw) => network("policy", trainPolicyNetwork(games, draw)),
  blends: (games, draw) => {
    const { shallow, deep } = fitTermWeights(games, draw);
    return termWeights(shallow, deep);
  },
  book: (layouts, draw) => book(writeBook(layouts, draw)),
  small: (shortestSide) =>
    file("small_book", "SmallBook", "small_book", {
      SMALL_BOOK: writeSmallBook(shortestSide),
    }),
};

/**
 * With a smaller amount, a stage would learn nothing and would overwrite a good
 * file with the result.
 */
export const LEAST_AMOUNTS: Readonly<Record<string, number>> = {
  blank: 0,
  outlook: 4000,
  instinct: 100,
  blends: 100,
  book: 4000,
  small: 1,
};

/**
 * The weights to start from, which trust the `near` forecast and the policy
 * network equally.
 */
function initialTermWeights(): TermWeights {
  return Object.fromEntries(TERMS.map((name) => {
    const weight = ["near", "policy", "unavoidableRisk"].includes(name)
      ? 0.5
      : 0;
    return [name, { early: weight, late: weight }];
  })) as TermWeights;
}

function network(name: string, weights: object): LearnedFiles {
  return file(name, "Weights", "network", {
    [`${name.toUpperCase()}_WEIGHTS`]: weights,
  });
}

function termWeights(shallow: TermWeights, deep: TermWeights): LearnedFiles {
  return file("terms", "TermWeights", "terms", {
    SHALLOW_WEIGHTS: shallow,
    DEEP_WEIGHTS: deep,
  });
}

function book(entries: object): LearnedFiles {
  return file("book", "Book", "book", { BOOK: entries });
}

function file(
  name: string,
  type: string,
  home: string,
  constants: Record<string, object>,
): LearnedFiles {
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

/** Formats a value as JSON, with each row of numbers on a line of its own. */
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
