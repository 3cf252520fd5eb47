import { InputError } from "../../board/mod.ts";
import {
  findSources,
  isLitter,
  type Kind,
  markGame,
  markGenerator,
  Program,
  type SourceFile,
  type Submission,
  untried,
  type Verdict,
} from "../../marker/mod.ts";
import {
  CannotStart,
  copyFile,
  inFreshFolder,
  type Listed,
  listFolder,
  lookAt,
  readInput,
} from "../../platform/mod.ts";
import { decodeText } from "../../text/mod.ts";
import { build, BuildFailure, type Recipe } from "./build.ts";
import { runnerFor } from "./runner.ts";

/** What is the same for every student. */
export interface Terms extends Recipe {
  readonly kind: Kind;
  readonly timeoutMs: number;
}

const MAX_FILES = 2000;
const MAX_SOURCE_BYTES = 1024 * 1024;
const COMPILER_LINES = 12;

export function markCommand(
  command: readonly string[],
  { kind, timeoutMs }: Terms,
): Promise<Verdict> {
  const program = new Program(runnerFor(command), timeoutMs);
  return kind === "game" ? markGame(program) : markGenerator(program);
}

/** Builds and marks a copy. One student's trouble never stops the class. */
export function markSubmission(
  download: string,
  { parts }: Submission,
  terms: Terms,
): Promise<Verdict> {
  return inFreshFolder(async (folder) => {
    let isBuilding = false;
    try {
      const files: SourceFile[] = [];
      for (const { entry, original } of parts) {
        // A file that was handed in twice keeps the name that the teacher sees.
        const isFirst = parts.find((p) =>
          p.original === original
        )!.entry === entry;
        const path = entry.isFolder ? "" : isFirst ? original : entry.name;
        await copy(`${download}/${entry.name}`, entry, folder, path, files);
      }
      isBuilding = true;
      const command = await build(
        folder,
        () => findSources(files, terms.kind),
        terms,
      );
      isBuilding = false;
      return await markCommand(command, terms);
    } catch (error) {
      if (error instanceof BuildFailure) return unbuilt(terms.kind, error);
      // A compiler that is not there is the teacher's to mend, for all at once.
      const isShared = isBuilding && error instanceof CannotStart;
      if (isShared || !(error instanceof InputError)) throw error;
      return untried(terms.kind, error.message.replaceAll(`${folder}/`, ""));
    }
  });
}

async function copy(
  from: string,
  { isFolder, isExecutable = false }: Partial<Listed>,
  folder: string,
  path: string,
  files: SourceFile[],
): Promise<void> {
  if (isFolder) {
    for (const entry of listFolder(from).filter((e) => !isLitter(e.name))) {
      const inner = path ? `${path}/${entry.name}` : entry.name;
      await copy(`${from}/${entry.name}`, entry, folder, inner, files);
    }
    return;
  }
  if (files.length === MAX_FILES) {
    throw new InputError(`it has more than ${MAX_FILES} files`);
  }
  // Of a file that was handed in twice, neither copy may silently win.
  const isTaken = files.some((file) => file.path === path);
  const place = isTaken ? `${files.length}-${path}` : path;
  copyFile(from, `${folder}/${place}`);
  const isSmall = lookAt(from)!.size <= MAX_SOURCE_BYTES;
  const text = isSmall ? decodeText(await readInput(from)) : "";
  files.push({
    path: place,
    text: text.includes("\0") ? "" : text,
    isExecutable,
  });
}

function unbuilt(kind: Kind, { message }: BuildFailure): Verdict {
  const printed = message.trim().split("\n", COMPILER_LINES)
    .map((line) => line.slice(0, 200)).join("\n");
  return untried(kind, "it does not build", {
    id: "runs",
    passed: false,
    detail: "The program does not build.",
    cause: "an error in the source, or a header that only another system has",
    evidence: { input: "", printed },
  });
}
