import {
  type Assessment,
  type CheckResult,
  resultOf,
} from "../../assessment.ts";
import {
  GENERATOR_CHECKS,
  type GeneratorCheck,
  generatorJudgeOf,
} from "../../checks.ts";
import { breakdownOf, type StudentProgram } from "../../run/mod.ts";
import { bombsOn, type GeneratorRun, outputOf, sampleOf } from "./maps.ts";

/** Seeds and bomb counts, the smallest first so that evidence is short. */
export const REQUESTS = [
  [42, 1],
  [7, 1],
  [2025, 3],
  [42, 10],
  [7, 10],
  [31337, 12],
  [42, 45],
  [123456, 80],
  [5, 90],
] as const;
/**
 * The index of the request that is made twice. It has so many bombs that two
 * maps cannot be equal by chance.
 */
const REPEATED = 3;
/**
 * The index of a request with a seed of one digit. A program that first waits
 * for a key swallows the whole seed, so we notice the wait.
 */
const ONE_DIGIT = 1;
/**
 * One of these is sent last, for a program that waits for Enter before it ends,
 * or asks whether to make another map.
 */
const TAILS = ["\n", "n\n", "0\n", "N\n", "no\n", "2\n"].map((line) =>
  line.repeat(3)
);
/** What a program may want first: nothing, Enter, a name or choice, or "y". */
const LEADS = ["", "\n", "1\n", "y\n"];

/** How a generator wants its two numbers typed. */
interface RequestTyping {
  readonly lead: string;
  readonly separator: string;
  readonly tail: string;
  /** Whether n is typed before the seed. */
  readonly isBackwards?: boolean;
}

const TYPINGS: readonly RequestTyping[] = LEADS.flatMap((lead) =>
  ["\n", " ", ","].map((separator) => ({ lead, separator, tail: TAILS[0] }))
);

async function ask(
  program: StudentProgram,
  index: number,
  { lead, separator, tail, isBackwards }: RequestTyping,
  isPatient = false,
): Promise<GeneratorRun> {
  const [seed, mines] = REQUESTS[index];
  const numbers = isBackwards ? [mines, seed] : [seed, mines];
  const input = `${lead}${numbers.join(separator)}\n`;
  const run = await program.run(input + tail, undefined, isPatient);
  return { seed, mines, input, closing: tail, run };
}

function bombsFrom(result: GeneratorRun): number | undefined {
  const sample = sampleOf(result);
  return sample && bombsOn(sample.board);
}

/**
 * Finds the way of typing that gives the right count of bombs, or else one that
 * gives any map. One count may be right by chance, so two are tried.
 */
async function learnRequestTyping(
  program: StudentProgram,
): Promise<RequestTyping> {
  const works = async (typing: RequestTyping): Promise<boolean> => {
    for (const index of [ONE_DIGIT, REPEATED]) {
      const result = await ask(program, index, typing);
      if (bombsFrom(result) !== result.mines) return false;
    }
    return true;
  };
  let answered: RequestTyping | undefined;
  for (const plain of TYPINGS) {
    const typing = await withTail(program, plain);
    const result = await ask(program, ONE_DIGIT, typing);
    if (await works(typing)) return typing;
    const backwards = { ...typing, isBackwards: true };
    if (bombsFrom(result) === result.seed && await works(backwards)) {
      return backwards;
    }
    if (result.run.map) answered ??= typing;
  }
  return answered ?? TYPINGS[0];
}

/** Finds the answer that ends a program which goes on after it wrote its map. */
async function withTail(
  program: StudentProgram,
  typing: RequestTyping,
): Promise<RequestTyping> {
  const { run } = await ask(program, ONE_DIGIT, typing);
  if (run.map === undefined || !breakdownOf(run)) return typing;
  for (const tail of TAILS.slice(1)) {
    const other = await ask(program, ONE_DIGIT, { ...typing, tail });
    if (!breakdownOf(other.run)) return { ...typing, tail };
  }
  return typing;
}

/**
 * Whether a second run adds its map to that of the first. A program may also ask
 * before it replaces a map, so nothing else about that run counts.
 */
async function appends(
  program: StudentProgram,
  first: GeneratorRun,
): Promise<boolean> {
  const { map } = first.run;
  if (!map || !sampleOf(first)) return false;
  const second = await program.runOver(first.input + first.closing, map);
  return second.map?.startsWith(map + map[0]) ?? false;
}

export async function markGenerator(
  program: StudentProgram,
): Promise<Assessment> {
  const typing = await learnRequestTyping(program);
  const results: GeneratorRun[] = [];
  for (const index of REQUESTS.keys()) {
    results.push(await ask(program, index, typing));
  }
  // Now that we know its usual speed, a hang is tried again with the whole time
  // limit. One real hang is enough.
  for (const index of REQUESTS.keys()) {
    results[index] = await ask(program, index, typing, true);
    if (results[index].run.limit === "time") break;
  }
  const again = sampleOf(
    await ask(program, REPEATED, { ...typing, tail: `${typing.tail}\n` }),
  );
  const backwards = typing.isBackwards
    ? await ask(program, ONE_DIGIT, { ...typing, isBackwards: false })
    : undefined;

  const appending = await appends(program, results[REPEATED])
    ? results[REPEATED]
    : undefined;

  const output = { ...outputOf(results, again), backwards, appending };
  const judge = (id: GeneratorCheck, failed?: string[]): CheckResult =>
    resultOf(id, generatorJudgeOf(id)(output, failed));
  // "runs" is judged last, because another check's fault can explain a hang.
  const others = GENERATOR_CHECKS.filter((id) => id !== "runs").map((id) =>
    judge(id)
  );
  const failed = others.filter(({ passed }) => passed === false);
  const checks = [judge("runs", failed.map(({ id }) => id)), ...others];
  // Each of these checks is worth too much to lose without being seen to fail.
  const doubt = others.every(({ passed }) => passed !== null)
    ? undefined
    : output.samples.length > 1
    ? "its random numbers are from an unknown library"
    : "no map could be read";
  return { kind: "generator", reveal: null, win: null, checks, doubt };
}
