// Writes the engine as an npm tarball with no dependency. `deno pack` would
// leave @std to JSR, so it packs a copy of lib/ in which @std is a local file.

import config from "../deno.json" with { type: "json" };
import { readFlags } from "./flags.ts";
import { bundle, deno, requireCurrentDeno, temporaryFolder } from "./tools.ts";

const NOTICE = "// @std/random: copyright the Deno authors, MIT licence.\n";
const REST_OF_MANUAL = `## The rest of the manual

The other pages are in the project's folder, and not in this package. There,
\`docs/glossary.md\` explains the words that this page uses.
`;

/** `root` is the way up from this folder to the top of the package. */
function copySource(from: string, to: string, root: string): void {
  Deno.mkdirSync(to, { recursive: true });
  for (const { name, isDirectory } of Deno.readDirSync(from)) {
    const [source, target] = [`${from}/${name}`, `${to}/${name}`];
    if (isDirectory) copySource(source, target, `../${root}`);
    else if (name === "package.json") Deno.copyFileSync(source, target);
    else if (name.endsWith(".ts")) {
      const text = Deno.readTextFileSync(source)
        .replace(/from "@std\/random\/.*"/g, `from "${root}std_random.js"`);
      Deno.writeTextFileSync(target, text);
    }
  }
}

/**
 * The package holds only one page of the manual, so a link to another page
 * would be broken. Such a link becomes plain text that names the page.
 */
function readme(): string {
  const page = Deno.readTextFileSync("docs/library.md").replace(
    /\[([^\]]+)\]\(([\w-]+\.md)[^)]*\)/g,
    (_, words, name) =>
      name === "glossary.md" ? words : `${words} (see \`docs/${name}\`)`,
  );
  return `${page}\n${REST_OF_MANUAL}`;
}

function stage(folder: string): void {
  copySource("lib", `${folder}/lib`, "../");
  Deno.writeTextFileSync(`${folder}/README.md`, readme());
  const vendored = `${folder}/std_random.js`;
  bundle(".tasks/std_random.ts", vendored);
  Deno.writeTextFileSync(vendored, NOTICE + Deno.readTextFileSync(vendored));
  const { name, version, exports } = config;
  const publish = { include: ["README.md", "lib/api/package.json"] };
  Deno.writeTextFileSync(
    `${folder}/deno.json`,
    JSON.stringify({ name, version, exports, publish }),
  );
}

const { out = "dist" } = readFlags("pack", "out");
requireCurrentDeno("it cannot make an npm package");
const file = `${config.name.slice(1).replace("/", "-")}-${config.version}.tgz`;
Deno.mkdirSync(out, { recursive: true });
const folder = temporaryFolder();
stage(folder);
const output = `${Deno.realPathSync(out)}/${file}`;
deno([
  "pack",
  "--quiet",
  "--allow-dirty",
  "--no-source-maps",
  "--output",
  output,
], folder);
console.error(`Wrote ${out}/${file}`);
