// @ts-nocheck: tests carry no annotations
import { DEFAULT_RUBRIC, Marker } from "../../lib/marker/mod.ts";
import * as platform from "../../lib/platform/mod.ts";
import { IS_PERMITTED } from "./permissions.ts";
import { ROOT } from "./run.ts";

/** The listeners for Ctrl+C last as long as the process. */
export const LASTING = { sanitizeOps: false, sanitizeResources: false };

/** The options of a test that is skipped unless each of these commands works. */
export function needsCommands(...commands) {
  const works = (command) => {
    const [program, ...args] = command.split(" ");
    try {
      return IS_PERMITTED &&
        new Deno.Command(program, { args }).outputSync().success;
    } catch {
      return false;
    }
  };
  return { ...LASTING, ignore: !commands.every(works) };
}

/** A program from the fixtures, with each text in `changes` replaced. */
export function changed(path, changes = {}) {
  let text = Deno.readTextFileSync(`${ROOT}tests/fixtures/${path}`);
  for (const [old, replacement] of Object.entries(changes)) {
    if (!text.includes(old)) throw new Error(`${path} has no ${old}`);
    text = text.replaceAll(old, () => replacement);
  }
  return text;
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const bytes = typeof content === "string"
      ? new TextEncoder().encode(content)
      : content;
    platform.writeFile(`${folder}/${path}`, bytes);
  }
}

export const markerWith = (options) =>
  new Marker(platform, {
    kind: "game",
    timeoutMs: 3000,
    rubric: DEFAULT_RUBRIC,
    ...options,
  });

/** Marks these files as one student's folder. */
export const markFiles = (files, options) =>
  platform.inFreshFolder((folder) => {
    writeFiles(folder, files);
    const entry = platform.describe(folder);
    return markerWith(options).markSubmission(`${folder}/..`, {
      name: entry.name,
      parts: [{ entry, original: entry.name }],
    });
  });

/** Everything in a grade that stands in the way of full marks. */
export const problemsOf = ({ doubt, checks }) => [
  ...doubt ? [doubt] : [],
  ...checks.filter(({ passed }) => passed === false)
    .map(({ id, detail, evidence }) =>
      `${id}: ${detail} ${evidence?.printed ?? ""}`
    ),
  ...doubt
    ? []
    : checks.filter(({ passed }) => passed === null).map(({ id }) =>
      `${id} is hidden`
    ),
];
