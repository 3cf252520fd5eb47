// Writes the module that imports every golden transcript as text. A static
// import needs no permission, so plain `deno test` can play them.

const GOLDEN = "tests/golden";
const imports: string[] = [], entries: string[] = [];
for (const folder of ["menu", "prompt"]) {
  entries.push(`  ${folder}: {`);
  const names = Array.from(
    Deno.readDirSync(`${GOLDEN}/${folder}`),
    (f) => f.name,
  );
  for (const name of names.sort()) {
    const id = `${folder}_${name.replace(/\W/g, "_")}`;
    imports.push(
      `import ${id} from "./${folder}/${name}" with { type: "text" };`,
    );
    entries.push(`    "${name}": ${id},`);
  }
  entries.push("  },");
}
Deno.writeTextFileSync(
  `${GOLDEN}/transcripts.ts`,
  [
    "// Written by `deno task golden`.",
    ...imports,
    "",
    "export default {",
    ...entries,
    "};\n",
  ].join("\n"),
);
