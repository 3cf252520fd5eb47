// @ts-nocheck: tests carry no annotations
import { cpuUsage } from "node:process";
import { ROOT } from "../support/run.ts";

export const quantile = (values, share) =>
  values.toSorted((a, b) =>
    a - b
  )[Math.min(Math.floor(share * values.length), values.length - 1)];
export const median = (values) => quantile(values, 0.5);
export const mean = (values) => values.reduce((a, b) => a + b) / values.length;
export const ms = (value) =>
  `${value.toPrecision(3)} ms`.replace(/^(\S+e\+\d+)/, Number);
export const times = (ratio) => `${ratio.toFixed(2)}x`;

export function report(label, ...figures) {
  console.log(`  ${label.padEnd(46)}${figures.join(", ")}`);
}

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Like `timed`, but other work on the machine does not count. */
export function cpuTimed(work) {
  const start = cpuUsage();
  work();
  const { user, system } = cpuUsage(start);
  return (user + system) / 1000;
}

export const deno = (...args) => [Deno.execPath(), "run", "-q", ...args];
export const GAME = deno("--allow-read", `${ROOT}game.ts`);

export function spawn([program, ...args], options = {}) {
  return new Deno.Command(program, {
    args,
    stdin: "piped",
    stdout: "piped",
    ...options,
  }).spawn();
}

const GNU_TIME = "/usr/bin/time";

export function exists(path) {
  try {
    return Boolean(Deno.statSync(path));
  } catch {
    return false;
  }
}

/** Runs a program to its end. CPU time and peak memory need GNU time. */
export async function measured(command, input = "", exitCodes = [0]) {
  const hasTime = Deno.build.os === "linux" && exists(GNU_TIME);
  const start = performance.now();
  const child = spawn(
    hasTime ? [GNU_TIME, "-f", "%U %S %M", ...command] : command,
    { stderr: "piped" },
  );
  const [, { code, stdout, stderr }] = await Promise.all([
    new Blob([input]).stream().pipeTo(child.stdin),
    child.output(),
  ]);
  const wall = performance.now() - start;
  const [out, err] = [stdout, stderr].map((bytes) =>
    new TextDecoder().decode(bytes)
  );
  if (!exitCodes.includes(code)) {
    throw new Error(`${command.join(" ")} failed: ${err}`);
  }
  const [user, system, kilobytes] = hasTime
    ? err.trim().split("\n").at(-1).split(" ").map(Number)
    : [];
  return {
    out,
    wall,
    cpu: hasTime ? 1000 * (user + system) : wall,
    memory: hasTime
      ? `${Math.round(kilobytes / 1024)} MB`
      : "memory not measured",
  };
}

export async function inFolder(work) {
  const folder = Deno.makeTempDirSync();
  try {
    await work(folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
