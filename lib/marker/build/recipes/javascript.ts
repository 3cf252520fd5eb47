import {
  neededTool,
  OUR_FOLDER,
  type Recipe,
  type RecipeRequest,
} from "./recipe.ts";

/**
 * Node loads this first. It gives input a line at a time, as a console does. On
 * a pipe, `readline` drops the lines that arrive while no question is open.
 */
const LINE_INPUT = String.raw`const fs = require("fs");
const { Readable } = require("stream"), { readSync } = fs;

fs.readSync = function (file, buffer, ...rest) {
  if (file !== 0) return readSync(file, buffer, ...rest);
  const { offset = 0, length = buffer.length - offset } =
    typeof rest[0] === "object" ? rest[0] ?? {} : { offset: rest[0], length: rest[1] };
  let count = 0;
  while (count < length && readByte(buffer, offset + count)) {
    if (buffer[offset + count++] === 10) break;
  }
  return count;
};
function readByte(buffer, offset) {
  try {
    return readSync(0, buffer, offset, 1, null);
  } catch (error) {
    if (error.code === "EOF") return 0;
    throw error;
  }
}

// The next line is typed only when the program has nothing else to do.
const input = new Readable({ read() {} });
input.fd = 0;
input.setRawMode = input.ref = input.unref = () => input;
process.on("beforeExit", () => {
  const isWaiting = input.readableFlowing || input.listenerCount("readable") > 0;
  if (!isWaiting || input.readableEnded) return;
  const line = Buffer.alloc(4096), count = fs.readSync(0, line);
  setImmediate(() => input.push(count > 0 ? line.subarray(0, count) : null));
});
Object.defineProperty(process, "stdin", { value: input });
require("module").syncBuiltinESMExports();
`;

export async function javaScriptRecipe(
  { program, sources, tools }: RecipeRequest,
): Promise<Recipe> {
  const isForNode = program.language === "javascript" &&
    !/\bDeno\./.test(program.main.text);
  if (!isForNode || !await tools.find("node")) {
    const access = ["--allow-read=.", "--allow-write=."];
    return {
      run: [
        await neededTool(tools, "deno"),
        "run",
        "-q",
        ...access,
        "{source}",
      ],
    };
  }
  // A program with a running timer always has something else to do.
  if (sources.some(({ text }) => /\b(set|clear)Interval\b/.test(text))) {
    return { run: ["node", "{source}"] };
  }
  const preload = `${OUR_FOLDER}/line_input.cjs`;
  return {
    files: { [preload]: LINE_INPUT },
    run: ["node", "--require", `{folder}/${preload}`, "{source}"],
  };
}
