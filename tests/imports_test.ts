// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { readdirSync } from "node:fs";
import { permittedTest } from "./support/permissions.ts";
import { ROOT } from "./support/run.ts";

/** A folder may import from its own and from earlier tiers. */
const TIERS = [
  ["board"],
  ["text"],
  ["game", "solver"],
  ["generate", "formats"],
  ["autoplay"],
  ["coach", "marker"],
  ["session"],
  ["ui", "api"],
  ["platform", "mod.ts"],
  ["cli"],
];

function* sources(folder = "") {
  for (const entry of Deno.readDirSync(`${ROOT}lib/${folder}`)) {
    const path = folder + entry.name;
    if (entry.isDirectory) yield* sources(`${path}/`);
    else {
      const text = Deno.readTextFileSync(`${ROOT}lib/${path}`);
      yield { path, code: text.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "") };
    }
  }
}

const importsOfLib = () =>
  [...sources()].flatMap(({ path, code }) =>
    [...code.matchAll(/(?:from |import\(?\s*)"(\.[^"]+)"/g)].map((match) => ({
      from: path.split("/"),
      to: new URL(match[1], `file:///${path}`).pathname.slice(1).split("/"),
    }))
  );
const tierOf = ([folder]) => TIERS.findIndex((tier) => tier.includes(folder));

permittedTest("imports point down only", () => {
  const imports = importsOfLib();
  assert(imports.length > 50);
  assertEquals(imports.filter(({ from }) => tierOf(from) < 0), []);
  assertEquals(
    imports.filter(({ from, to }) =>
      from[0] !== to[0] && tierOf(to) >= tierOf(from)
    ),
    [],
  );
});

permittedTest("no file imports itself through others, even for a type", () => {
  const imported = Map.groupBy(importsOfLib(), ({ from }) => from.join("/"));
  const cycles = [], finished = new Set();
  const visit = (file, chain) => {
    if (chain.includes(file)) {
      cycles.push([...chain.slice(chain.indexOf(file)), file].join(" -> "));
    } else if (!finished.has(file)) {
      for (const { to } of imported.get(file) ?? []) {
        visit(to.join("/"), [...chain, file]);
      }
      finished.add(file);
    }
  };
  for (const file of imported.keys()) visit(file, []);
  assertEquals(cycles, []);
});

permittedTest("no type name is declared twice", () => {
  // An indented `interface Routes` adds to the one type of that name.
  const declaration =
    /^(?:export )?(?:abstract )?(?:interface|type|class|enum) (\w+)/gm;
  const types = [...sources()].flatMap(({ path, code }) =>
    [...code.matchAll(declaration)].map(([, name]) => ({ name, path }))
  );
  assert(types.length > 100);
  assertEquals(
    [...Map.groupBy(types, ({ name }) => name).values()].filter(({ length }) =>
      length > 1
    ),
    [],
  );
});

permittedTest(
  "the screen cannot reach the disk, and its parts stay apart",
  () => {
    assertEquals(
      [...sources()].filter(({ path, code }) =>
        path.startsWith("ui/screen/") &&
        /\b(PlayerData|Store|new Drill)\b/.test(code)
      ).map(({ path }) => path),
      [],
    );
    const sceneOf = ([, , folder, name]) =>
      folder === "scenes" && !["mod.ts", "titles.ts"].includes(name) && name;
    const isWidgetUsingApp = ({ from, to }) =>
      from[2] === "widgets" && to[1] === "screen" &&
      !["widgets", "frame.ts", "pointer.ts"].includes(to[2]);
    const isSceneUsingScene = ({ from, to }) =>
      sceneOf(from) && sceneOf(to) && sceneOf(from) !== sceneOf(to);
    assertEquals(importsOfLib().filter(isWidgetUsingApp), []);
    assertEquals(importsOfLib().filter(isSceneUsingScene), []);
  },
);

permittedTest("no front end imports another", () => {
  const frontEnd = ([folder, name]) =>
    folder === "ui" && ["prompt", "menu", "screen"].includes(name) && name;
  assertEquals(
    importsOfLib().filter(({ from, to }) =>
      frontEnd(from) && frontEnd(to) && frontEnd(from) !== frontEnd(to)
    ),
    [],
  );
});

permittedTest("the solver never names a minefield", () => {
  assertEquals(
    [...sources()].filter(({ path, code }) =>
      path.startsWith("solver/") && /Minefield|\bhintAt\b/.test(code)
    )
      .map(({ path }) => path),
    [],
  );
});

permittedTest(
  "only platform/ touches Deno, the clock, entropy and workers",
  () => {
    const outside =
      /\bDeno\.|Date\.now|new Date\(\)|performance\.(?!ts")|Math\.random|crypto\.|new Worker|setTimeout|setInterval/;
    assertEquals(
      [...sources()]
        .filter(({ path, code }) =>
          !path.startsWith("platform/") && outside.test(code)
        )
        .map(({ path }) => path),
      [],
    );
  },
);

permittedTest("a folder is entered only through its mod.ts", () => {
  const entries = [...sources()].map(({ path }) => path).filter((path) =>
    /^[^/]+\/([^/]+\/)?mod\.ts$/.test(path)
  );
  const folders = entries.map((entry) => entry.slice(0, -"mod.ts".length));
  // cli/ has the entry points in place of a mod.ts.
  assertEquals(TIERS.flat().filter((name) => !folders.includes(`${name}/`)), [
    "mod.ts",
    "cli",
  ]);
  assertEquals(
    importsOfLib().map(({ from, to }) => [from.join("/"), to.join("/")]).filter(
      ([from, to]) =>
        !entries.includes(to) &&
        folders.some((folder) =>
          to.startsWith(folder) && !from.startsWith(folder)
        ),
    ),
    [],
  );
});

// The one exception is the spare solver of `analyze`, which is held weakly.
permittedTest("the solver and the generators keep no state in a module", () => {
  assertEquals(
    [...sources()]
      .filter(({ path, code }) =>
        /^(solver|generate)\//.test(path) &&
        /^(export )?(let |const \w+ = new (?!(Uint|Int|Float)\d+Array))/m
          .test(code)
      )
      .map(({ path }) => path),
    ["solver/analysis.ts"],
  );
});

permittedTest("plain deno test is given every test file", () => {
  const files = readdirSync(`${ROOT}tests`, { recursive: true })
    .filter((path) => path.endsWith("_test.ts"))
    .map((path) => `./${path.replaceAll("\\", "/")}`);
  const listed = Deno.readTextFileSync(`${ROOT}tests/all.ts`)
    .match(/(?<=^import ").*(?=";)/gm);
  assertEquals(listed.sort(), files.sort());
});
