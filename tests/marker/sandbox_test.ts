// @ts-nocheck: tests carry no annotations
import { assert, assertEquals, assertMatch } from "@std/assert";
import {
  InstalledTools,
  PlainWorkplace,
  Sandbox,
} from "../../lib/marker/run/mod.ts";
import * as platform from "../../lib/platform/mod.ts";
import { command, run, testInFolder } from "../support/run.ts";
import {
  changed,
  markFiles,
  needsCommands,
  problemsOf,
  writeFiles,
} from "../support/submissions.ts";

const BUBBLEWRAP =
  "bwrap --unshare-all --ro-bind / / --proc /proc --size 4096 --tmpfs /tmp true";
const NEEDS = needsCommands(BUBBLEWRAP, "gcc --version");
const LIMITS = { silentMs: 20_000, totalMs: 20_000, bytes: 100_000 };
const allow = ["--allow-read", "--allow-write", "--allow-run"];
const sandboxTest = (name, body) =>
  testInFolder(`${name} (needs bubblewrap)`, body, NEEDS);

/** Runs shell scripts as a student's program, and gives what each printed. */
function outputsOf(
  scripts,
  { isConfined = true, tool = [], privatePaths = [] } = {},
) {
  return platform.inFreshFolder(async (top) => {
    const tools = new InstalledTools(platform), cwd = `${top}/copy/work`;
    writeFiles(cwd, Object.fromEntries(scripts.entries()));
    const workplace = isConfined
      ? (await Sandbox.open(platform, tools, privatePaths)).confine(cwd, 0, top)
      : new PlainWorkplace(platform, tools, cwd);
    const outputs = [];
    for (const index of scripts.keys()) {
      const start = {
        command: ["sh", `${index}`, ...tool],
        cwd,
        mapPaths: [`${cwd}/map.txt`],
      };
      outputs.push(
        (await workplace.run(start, { ...LIMITS, map: "", input: "" })).output
          .trim(),
      );
    }
    await workplace.close();
    return outputs;
  });
}

const isRunning = async (text) =>
  (await platform.runToEnd(["ps", "-Ao", "args"], "", {
    ...LIMITS,
    bytes: 1e7,
  })).output
    .split("\n").includes(text);

async function until(condition) {
  for (let tries = 0; !await condition(); tries++) {
    assert(tries < 300, `never true: ${condition}`);
    await platform.pause(100);
  }
}

sandboxTest(
  "a program can neither read nor change other files",
  async (folder) => {
    writeFiles(folder, { "grades.csv": "secret" });
    const scripts = [
      `cat ${folder}/grades.csv`,
      `cat ${Deno.cwd()}/deno.json | head -c 1`,
      `echo new >${folder}/grades.csv`,
    ];
    assertEquals(await outputsOf(scripts), ["", "", ""]);
    assertEquals(await outputsOf(scripts, { isConfined: false }), [
      "secret",
      "{",
      "",
    ]);
  },
);

sandboxTest(
  "a tool is seen with its library, and without the private files beside it",
  async (folder) => {
    writeFiles(folder, {
      "tool/bin/run":
        "#!/bin/sh\ncat ${0%/*}/../lib/data ${0%/*}/../lib/class/* ${0%/*}/../notes",
      "tool/lib/data": "library",
      "tool/lib/class/ann.c": "secret",
      "tool/notes": "secret",
    });
    Deno.chmodSync(`${folder}/tool/bin/run`, 0o755);
    const tool = [`${folder}/tool/bin/run`];
    const privatePaths = [`${folder}/tool/lib/class`];
    assertEquals(await outputsOf(["$1"], { tool, privatePaths }), ["library"]);
  },
);

sandboxTest("a program cannot reach a server on this machine", async () => {
  // The server is another process, because this one may not use the network.
  const server = new Deno.Command(Deno.execPath(), {
    args: [
      "eval",
      "--no-config",
      `Deno.serve({ hostname: "127.0.0.1", port: 0, onListen: ({ port }) => console.log(String(port)) }, () => new Response("reached"))`,
    ],
    stdout: "piped",
  }).spawn();
  try {
    const port = parseInt(
      new TextDecoder().decode((await server.stdout.getReader().read()).value),
    );
    const script =
      `$1 eval --no-config 'console.log(await fetch("http://127.0.0.1:${port}").then((r) => r.text(), () => "refused"))'`;
    const tool = [Deno.execPath()];
    assertEquals(await outputsOf([script], { tool }), ["refused"]);
    assertEquals(await outputsOf([script], { tool, isConfined: false }), [
      "reached",
    ]);
  } finally {
    server.kill();
    await server.status;
  }
});

sandboxTest(
  "what a program writes is capped, and is gone in the next run",
  async () => {
    const [written, left] = await outputsOf([
      "for n in a b c; do head -c 60000000 /dev/zero >$n.log; done; cat *.log | wc -c; for d in / /dev /usr /marker; do touch $d/x && echo $d; done",
      "ls *.log",
    ]);
    assert(Number(written) > 1e8 && Number(written) <= 128 * 2 ** 20, written);
    assertEquals(left, "");
  },
);

sandboxTest("a process that a program leaves behind is ended", async () => {
  const nap = `sleep 30.${Deno.pid}`;
  const [, seen] = await outputsOf([
    `setsid ${nap} >/dev/null 2>&1 &`,
    "cat /proc/*/comm",
  ]);
  assertMatch(seen, /^sh$/m);
  assert(!seen.includes("sleep"), seen);
  await until(async () => !await isRunning(nap));
});

sandboxTest(
  "nothing goes on running when the marker is killed",
  async (folder) => {
    const nap = `sleep 40.${Deno.pid}`;
    writeFiles(folder, { "a.c": `int main() { system("setsid ${nap}"); }` });
    const args = ["mark", "--timeout", "60", `${folder}/a.c`];
    const marker = command("game", args, { allow, env: { TMPDIR: folder } })
      .spawn();
    await until(() => isRunning(nap));
    marker.kill("SIGKILL");
    await marker.status;
    await until(async () => !await isRunning(nap));
  },
);

sandboxTest(
  "--build and --run find a tool in the home folder, which stays private",
  async (folder) => {
    writeFiles(folder, {
      "home/.tool/shims/compile":
        '#!/bin/sh\nexec "${0%/*}/../libexec/compile" "$@"',
      "home/.tool/libexec/compile": '#!/bin/sh\ntest ! -e ~/diary && gcc "$@"',
      "home/diary": "secret",
      "class/gen.c": changed("habits/generator.c"),
      "class/gen": "This is the teacher's file, and not what the build made.",
    });
    for (const part of ["shims", "libexec"]) {
      Deno.chmodSync(`${folder}/home/.tool/${part}/compile`, 0o755);
    }
    const env = {
      HOME: `${folder}/home`,
      PATH: `${folder}/home/.tool/shims:${Deno.env.get("PATH")}`,
    };
    const args = [
      "mark",
      "--json",
      "--generator",
      "--build",
      "compile gen.c -o gen",
      "--run",
      "./gen",
      "gen.c",
    ];
    const { out } = await run("game", args, {
      allow,
      env,
      cwd: `${folder}/class`,
    });
    assertEquals(JSON.parse(out).score, 100);
  },
);

sandboxTest("a build cannot read another student's file", async (folder) => {
  writeFiles(folder, { "ann.c": changed("habits/generator.c") });
  const files = { "bo.c": `#include "${folder}/ann.c"\n// main() rand` };
  const problems = async (isConfined) =>
    problemsOf(await markFiles(files, { kind: "generator", isConfined }));
  assertMatch((await problems(true))[0], /does not build/);
  assertEquals(await problems(false), []);
});

testInFolder(
  "where bubblewrap is refused, the reason is given",
  async (folder) => {
    writeFiles(folder, {
      bwrap:
        '#!/bin/sh\n[ "$1" = --version ] || { echo "No permission" >&2; exit 1; }',
    });
    Deno.chmodSync(`${folder}/bwrap`, 0o755);
    const path = Deno.env.get("PATH");
    writeFiles(folder, { "gen.c": changed("habits/generator.c") });
    const { out, err } = await run("game", [
      "mark",
      "--json",
      "--generator",
      "gen.c",
    ], {
      allow,
      cwd: folder,
      env: { PATH: `${folder}:${path}` },
    });
    assertEquals(JSON.parse(out).score, 100);
    assertEquals(err.match(/There is no sandbox.*No permission/g).length, 1);
  },
  Deno.build.os === "windows"
    ? { ignore: true }
    : needsCommands("gcc --version"),
);

sandboxTest(
  "a program gets only the variables that tools need",
  async (cwd) => {
    writeFiles(cwd, {
      "game.c": "",
      "show":
        "cat /proc/1/environ /proc/self/environ | tr '\\0' '\\n' | grep ^COURSE_ | sort -u",
    });
    const env = { COURSE_PASSWORD: "secret", COURSE_HOME: "/course" };
    const printed = async (...flags) => {
      const args = ["mark", "--json", "--single", ".", "--run", "sh show"];
      return (await run("game", [...args, ...flags], { allow, cwd, env })).out;
    };
    const confined = await printed();
    assertMatch(confined, /COURSE_HOME=.course/);
    assert(!confined.includes("secret"));
    assertMatch(await printed("--no-sandbox"), /COURSE_PASSWORD=secret/);
  },
);
