// @ts-nocheck: tests carry no annotations
// Every model-written program in ../shared/submissions gets its expected result.

import { assertEquals } from "@std/assert";
import { idsWith } from "../support/marking.ts";
import { run } from "../support/run.ts";
import { SHARED, sharedTest } from "../support/shared.ts";

const allow = ["--allow-read", "--allow-write", "--allow-run"];
/** Every refusal of this program prints for ever, so none is seen to work. */
const HIDDEN = { "tight-endless": ["invalid-location"] };

function copy(from, to, head) {
  if (Deno.statSync(from).isDirectory) {
    Deno.mkdirSync(to);
    for (const { name } of Deno.readDirSync(from)) {
      copy(`${from}/${name}`, `${to}/${name}`, head);
    }
    return;
  }
  Deno.writeTextFileSync(to, head);
  Deno.writeFileSync(to, Deno.readFileSync(from), { append: true });
}

/** A first line for the source, which turns its fault on. */
function switchLine({ source, switch: fault }) {
  if (!fault) return "";
  return source.endsWith(".py")
    ? `import sys; sys.argv[1:] = ["${fault}"]\n`
    : `#define ${fault}\n`;
}

function problemsOf(expected, line) {
  const { name, reveal = null, win = null, fails, also = [] } = expected;
  // Of two versions, a person may be asked to choose.
  if (line.needsPerson) {
    return line.otherFiles?.length ? [] : [line.needsPerson];
  }
  const failed = idsWith(line, false);
  const lost = [...failed, ...idsWith(line, null)];
  const allowed = [...fails, ...also, ...HIDDEN[name] ?? []];
  return [
    line.reveal !== reveal && `reveal is ${line.reveal}`,
    line.win !== win && `win is ${line.win}`,
    fails.length > 0 && !fails.some((id) => failed.includes(id)) && "no fault",
    ...lost.map((id) => !allowed.includes(id) && `${id} is lost`),
  ].filter(Boolean);
}

for (const part of ["submissions", "submissions/habits"]) {
  sharedTest(`every program in ${part} gets its result`, async () => {
    const folder = Deno.makeTempDirSync();
    try {
      const builds = Deno.readTextFileSync(`${SHARED}/${part}/expected.jsonl`)
        .trim().split("\n").map((line) => JSON.parse(line));
      for (const build of builds) {
        const { name, source, kind } = build;
        const student = `${folder}/${kind}/${name}`;
        Deno.mkdirSync(student, { recursive: true });
        copy(
          `${SHARED}/${part}/${source}`,
          `${student}/${source}`,
          switchLine(build),
        );
      }
      const lines = [];
      for (const args of [["game"], ["mapgen", "--generator"]]) {
        const { out } = await run("game", ["mark", "--json", ...args], {
          allow,
          cwd: folder,
        });
        lines.push(...out.trim().split("\n").map((line) => JSON.parse(line)));
      }
      const problems = builds.flatMap((build) =>
        problemsOf(build, lines.find(({ name }) => name === build.name))
          .map((problem) => `${build.name}: ${problem}`)
      );
      assertEquals(problems, []);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}
