// Checks everything that `mark` was given, and only then starts the marking.

import { InputError } from "../../board/mod.ts";
import {
  DEFAULT_RUBRIC,
  type Download,
  DownloadReader,
  isOneStudent,
  isOnSheet,
  isZip,
  Marker,
  type MarkingPlan,
  parseGradeSheet,
  parseRubric,
  type ZipLoader,
} from "../../marker/mod.ts";
import * as platform from "../../platform/mod.ts";
import { quote } from "../../text/mod.ts";
import { tell } from "../command.ts";
import { UsageError } from "../flags.ts";
import { parseFile } from "./files.ts";
import { DEFAULT_OUT, type MarkFlags } from "./mark_flags.ts";
import { markCommand, markWork, notFound, reportOne } from "./one_program.ts";
import { type NamedWork, workNamedBy } from "./operands.ts";
import { classFolder, markClass } from "./whole_class.ts";

const BOTH = ["game", "generator"] as const;

export async function runMarking(
  flags: MarkFlags,
  loadZip: ZipLoader,
): Promise<void> {
  checkUsage(flags);
  if (!platform.mayStartPrograms()) throw noPermission();
  const work = workNamedBy(flags.operands, flags.has("build", "run"));
  if (work) return markFiles(flags, work, loadZip);
  const [first, ...rest] = flags.operands;
  const isDownload = isZip(first) || platform.describe(first)?.isFolder;
  const needsFiles = flags.has("sheet", "build", "run", "single", "both");
  const missing = flags.operands.find((path) => !platform.describe(path));
  if (missing && rest.length === 0 && needsFiles) throw notFound(missing);
  if (missing && isDownload && !platform.currentLaunch().args.includes("--")) {
    throw notFound(missing);
  }
  if (needsFiles) {
    throw new UsageError(
      "--sheet, --build, --run, --single and --both need a folder, a zip or a source file",
    );
  }
  const plan = await planFrom(flags, []);
  return reportOne(flags, () => markCommand(plan, flags.operands));
}

async function markFiles(
  flags: MarkFlags,
  work: NamedWork,
  loadZip: ZipLoader,
): Promise<void> {
  const sheetPath = sheetPathFrom(flags, work);
  const sheet = await parseFile(
    sheetPath,
    (text) => parseGradeSheet(text, flags.get("column")),
  );
  // After a drop on mark.exe, the current folder can be one of Windows' own.
  const isDropped = platform.mayOwnWindow(platform.currentLaunch());
  const out = flags.get("out") ?? (isDropped ? work.parent : "") + DEFAULT_OUT;
  const inputs = [...work.paths, sheetPath ?? [], flags.get("rubric") ?? []]
    .flat();
  const plan = await planFrom(flags, [...inputs, out]);
  const reader = new DownloadReader(
    platform,
    loadZip,
    sheet && ((name) => isOnSheet(sheet, name)),
  );
  const download = flags.has("single")
    ? undefined
    : await classIn(reader, work, out);
  if (!download) {
    if (sheet) {
      throw new UsageError(
        `a grade sheet needs a class, and ${
          quote(work.paths[0])
        } is one student's work`,
      );
    }
    return reportOne(flags, async () => {
      await warnIfNotConfined(plan);
      return markWork(plan, reader, work, flags);
    });
  }
  const isJson = flags.has("json");
  const folder = !isJson || flags.has("out") || sheet
    ? classFolder(out, inputs)
    : undefined;
  await warnIfNotConfined(plan);
  return markClass(plan, download, { isJson, folder, sheet, loadZip });
}

/** Opens `work` as a class, or gives undefined if it is one student's. */
async function classIn(
  reader: DownloadReader,
  { paths, parent, entries }: NamedWork,
  out: string,
): Promise<Download | undefined> {
  const [path] = paths, isAlone = paths.length === 1;
  if (isAlone && entries[0].isFolder) {
    const download = reader.openFolder(path, out);
    if (download.students.length > 0) return download;
    throw new InputError(
      `${path}: no submission is in this folder`,
      "Each student needs a source file, a folder or a zip in it.",
    );
  }
  if (isAlone && !isZip(path)) return undefined;
  const download = isAlone
    ? await reader.openZip(path)
    : reader.openEntries(parent, entries);
  if (isOneStudent(download)) return undefined;
  if (!download.students.some(({ system }) => system)) {
    tell(
      "This is marked as a class. If it is one student's work, add --single.",
    );
  }
  return download;
}

function sheetPathFrom(flags: MarkFlags, work: NamedWork): string | undefined {
  if (flags.has("sheet") && work.sheetPath) {
    throw new UsageError("name only one grade sheet");
  }
  return flags.get("sheet") ?? work.sheetPath;
}

/** `privatePaths` are what a student's program must never see. */
async function planFrom(
  flags: MarkFlags,
  privatePaths: readonly string[],
): Promise<MarkingPlan> {
  const rubric = await parseFile(flags.get("rubric"), parseRubric) ??
    DEFAULT_RUBRIC;
  const kind = flags.has("generator") ? "generator" : "game";
  const marker = new Marker(platform, {
    kind,
    rubric,
    timeoutMs: 1000 * flags.get("timeout"),
    build: flags.get("build"),
    run: flags.get("run"),
    isConfined: !flags.has("no-sandbox"),
    privatePaths,
  });
  const kinds = flags.has("both") ? BOTH : [kind] as const;
  return { marker, rubric, kinds };
}

async function warnIfNotConfined({ marker }: MarkingPlan): Promise<void> {
  const problem = await marker.sandboxProblem();
  if (problem) tell(problem);
}

function checkUsage(flags: MarkFlags): void {
  flags.forbidTogether("both", ["generator"]);
  if (flags.operands.length === 0) {
    throw new UsageError(
      "name a zip or a folder of submissions, a file, or a command after --",
      platform.mayOwnWindow(platform.currentLaunch())
        ? "You can drop the downloaded zip and the grade sheet on mark.exe."
        : undefined,
    );
  }
  if (flags.has("rules")) {
    throw new UsageError(
      "--rules works only together with --cases",
      "The marker finds each program's rules by itself.",
    );
  }
  const hasSheet = flags.has("sheet") ||
    flags.operands.some((path) => /\.csv$/i.test(path));
  if (flags.has("column") && !hasSheet) {
    throw new UsageError("--column needs --sheet");
  }
}

function noPermission(): InputError {
  const mark = platform.commandFor("mark");
  return new InputError(
    "marking must run other programs, and this program has no permission for that",
    mark === "mark"
      ? "Use mark (on Windows, mark.exe), which comes with it: mark FOLDER"
      : `Use "${mark}", or run with --allow-run --allow-read --allow-write.`,
  );
}
