// @ts-nocheck: tests carry no annotations
import { ROOT } from "../support/run.ts";
import { markerWith } from "../support/submissions.ts";
import { deno, inFolder, measured, median, ms, report } from "./support.ts";

const MARK = deno(
  "--allow-read",
  "--allow-write",
  "--allow-run",
  `${ROOT}lib/cli/mark.ts`,
  "--json",
);
const FIXTURES = `${ROOT}tests/fixtures/submissions`;
const CLASS_SIZE = 100;

/**
 * The CPU time that the whole machine has used, on Linux. GNU time would miss
 * what runs in a sandbox, because the sandbox is ended without being waited for.
 */
async function machineCpuMs() {
  if (Deno.build.os !== "linux") return NaN;
  const { out } = await measured(["head", "-n", "1", "/proc/stat"]);
  const [user, nice, system] = out.match(/\d+/g).map(Number);
  return 10 * (user + nice + system);
}

/** The scores are shown too: a quick run that marked wrongly is no result. */
async function time(label, args, repeats) {
  const runs = [], cpuBefore = await machineCpuMs();
  while (runs.length < repeats) runs.push(await measured([...MARK, ...args]));
  const cpu = (await machineCpuMs() - cpuBefore) / repeats;
  const counts = {};
  for (const line of runs[0].out.trim().split("\n")) {
    const { score } = JSON.parse(line);
    counts[score] = (counts[score] ?? 0) + 1;
  }
  report(
    label,
    ms(median(runs.map(({ wall }) => wall))),
    `CPU ${ms(cpu)}`,
    ...Object.entries(counts).map(([score, count]) =>
      `${count} scored ${score}`
    ),
  );
}

export async function marker() {
  report("sandbox", await markerWith().sandboxProblem() ?? "bubblewrap");
  await time("a C program, with its build", [`${FIXTURES}/tabs.c`], 5);
  await time("a Python program", [`${FIXTURES}/boxes.py`], 1);
  await inFolder(async (folder) => {
    const source = Deno.readTextFileSync(`${FIXTURES}/tabs.c`);
    for (let index = 0; index < CLASS_SIZE; index++) {
      const head = index % 10 === 9 ? "#define HANG\n" : "";
      Deno.writeTextFileSync(`${folder}/student${index}.c`, head + source);
    }
    await time(`${CLASS_SIZE} C programs, of which a tenth spin`, [folder], 1);
  });
}
