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
import type { StudentProgram } from "../../run/mod.ts";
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
/** These are sent last, for a program that waits for Enter before it ends. */
const ENTERS = "\n\n\n";

/**
 * The two numbers go on two lines or on one, with or without an Enter before
 * them.
 */
const TYPINGS = ["", "\n"].flatMap((lead) =>
  ["\n", " "].map((separator) => ({ lead, separator }))
);
type RequestTyping = typeof TYPINGS[number];

async function ask(
  program: StudentProgram,
  index: number,
  { lead, separator }: RequestTyping,
  { tail = ENTERS, isPatient = false } = {},
): Promise<GeneratorRun> {
  const [seed, mines] = REQUESTS[index];
  const input = `${lead}${seed}${separator}${mines}\n`;
  const run = await program.run(input + tail, undefined, isPatient);
  return { seed, mines, input, run };
}

/**
 * Finds the way of typing that gives the right count of bombs, or else one that
 * gives any map.
 */
async function learnRequestTyping(
  program: StudentProgram,
): Promise<RequestTyping> {
  let answered: RequestTyping | undefined;
  for (const typing of TYPINGS) {
    const result = await ask(program, ONE_DIGIT, typing);
    const sample = sampleOf(result);
    if (sample && bombsOn(sample.board) === result.mines) return typing;
    if (result.run.map) answered ??= typing;
  }
  return answered ?? TYPINGS[0];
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
    results[index] = await ask(program, index, typing, { isPatient: true });
    if (results[index].run.limit === "time") break;
  }
  const again = sampleOf(
    await ask(program, REPEATED, typing, { tail: `${ENTERS}\n` }),
  );

  const output = outputOf(results, again);
  const judge = (id: GeneratorCheck, failedCheck?: string): CheckResult =>
    resultOf(id, generatorJudgeOf(id)(output, failedCheck));
  // "runs" is judged last, because another check's fault can explain a hang.
  const others = GENERATOR_CHECKS.filter((id) => id !== "runs").map((id) =>
    judge(id)
  );
  const fault = others.find(({ passed }) => passed === false);
  const checks = [judge("runs", fault?.id), ...others];
  const isUndecided = (id: GeneratorCheck): boolean =>
    checks.some((check) => check.id === id && check.passed === null);
  const isUnknown = isUndecided("algorithm") && !fault &&
    output.samples.length === results.length;
  const doubt = isUnknown
    ? "its random numbers are from an unknown library"
    : isUndecided("count")
    ? "no map could be read"
    : undefined;
  return { kind: "generator", reveal: null, win: null, checks, doubt };
}
