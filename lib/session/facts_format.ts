import { InputError } from "../board/mod.ts";
import {
  FAULTS,
  type GameFacts,
  LOSS_CAUSES,
  type PatternFacts,
  PATTERNS,
} from "../coach/mod.ts";
import {
  asObject,
  choiceField,
  countField,
  type JsonObject,
} from "../formats/mod.ts";
import { parseVersioned } from "./stored.ts";

// The file in which a game's facts are kept, so that it is reviewed only once.

const VERSION = 1;

export function makeFacts(facts: GameFacts): string {
  return `${JSON.stringify({ version: VERSION, ...facts })}\n`;
}

export function parseFacts(text: string): GameFacts {
  const file = parseVersioned(text, VERSION), { mistakes } = file;
  if (!Array.isArray(mistakes) || !mistakes.every(Number.isSafeInteger)) {
    throw new InputError('"mistakes" must be a list of moves');
  }
  const costs = asObject(file.costs, '"costs"');
  const patterns = asObject(file.patterns, '"patterns"');
  const [blunder, needless, poor] = FAULTS.map((name) =>
    amountField(costs, name)
  );
  return {
    moves: countField(file, "moves"),
    lostTo: file.lostTo === undefined
      ? undefined
      : choiceField(file, "lostTo", LOSS_CAUSES),
    costs: { blunder, needless, poor },
    patterns: Object.fromEntries(
      PATTERNS.filter((name) => name in patterns).map((
        name,
      ) => [name, patternFields(asObject(patterns[name], `"${name}"`))]),
    ),
    mistakes,
  };
}

function patternFields(object: JsonObject): PatternFacts {
  return {
    uses: countField(object, "uses"),
    milliseconds: amountField(object, "milliseconds"),
    misses: countField(object, "misses"),
    cost: amountField(object, "cost"),
  };
}

function amountField(object: JsonObject, name: string): number {
  const value = object[name];
  if (typeof value === "number" && value >= 0 && value < Infinity) return value;
  throw new InputError(`"${name}" must be a number, 0 or more`);
}
