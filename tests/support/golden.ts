// @ts-nocheck: tests carry no annotations
import { AssertionError } from "@std/assert";
import { IS_PERMITTED } from "./permissions.ts";
import { ROOT } from "./run.ts";

export const GOLDEN = `${ROOT}tests/golden`;

/** Fails with the lines around the first difference, their ends made visible. */
export function assertSameText(actual, expected, name) {
  if (actual === expected) return;
  const [got, wanted] = [actual.split("\n"), expected.split("\n")];
  let first = 0;
  while (got[first] === wanted[first]) first++;
  const show = (mark, lines, from, to) =>
    lines.slice(from, to).map((line) => `${mark} ${JSON.stringify(line)}`);
  throw new AssertionError([
    `${name} differs at line ${first + 1} (- expected, + actual):`,
    ...show(" ", wanted, Math.max(first - 3, 0), first),
    ...show("-", wanted, first, first + 4),
    ...show("+", got, first, first + 4),
  ].join("\n"));
}

/** Compares with a golden file, which `deno task golden` rewrites first. */
export function assertGolden(actual, name) {
  const path = `${GOLDEN}/${name}`;
  if (Deno.env.get("UPDATE_GOLDEN")) Deno.writeTextFileSync(path, actual);
  assertSameText(actual, Deno.readTextFileSync(path), name);
}

/** Each NAME.in of a folder, with the flags in NAME.args. */
export function transcriptsIn(folder) {
  if (!IS_PERMITTED) return [];
  return [...Deno.readDirSync(folder)]
    .filter(({ name }) => name.endsWith(".in"))
    .map((file) => {
      const name = file.name.slice(0, -3);
      const args = Deno.readTextFileSync(`${folder}/${name}.args`);
      return {
        name,
        args: args.split(/\s+/).filter(Boolean),
        input: Deno.readFileSync(`${folder}/${name}.in`),
      };
    });
}
