import { InputError } from "../../board/mod.ts";
import { untried } from "../assessment.ts";
import type { Submission } from "../build/mod.ts";
import type { ProgramKind } from "../checks.ts";
import type { Marker } from "../marker.ts";
import {
  combinedGrade,
  gradeOf,
  type Rubric,
  type StudentGrade,
} from "../rubric.ts";
import type { Download } from "./download_reader.ts";
import type { MarkedStudent } from "./grade_sheet.ts";
import type { ClassHost } from "./host.ts";

/** How each student's work is marked. */
export interface MarkingPlan {
  readonly marker: Marker;
  readonly rubric: Rubric;
  /** With the game and the generator, the two are added up to one grade. */
  readonly kinds: readonly ProgramKind[];
}

/** Work that cannot be unpacked or read gets no grade, and needs a person. */
export function markStudent(
  host: ClassHost,
  { marker, rubric, kinds }: MarkingPlan,
  download: Download,
  student: Submission,
): Promise<StudentGrade> {
  return host.inFreshFolder(async (scratch) => {
    let work;
    try {
      work = await download.prepare(student, scratch);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      work = error.message.replaceAll(`${scratch}/work/`, "");
    }
    const grades: StudentGrade[] = [];
    for (const kind of kinds) {
      grades.push(
        typeof work === "string"
          ? gradeOf(student, untried(kind, work), rubric)
          : await marker.markSubmission(work.folder, work.submission, kind),
      );
    }
    return grades[1] ? combinedGrade(grades[0], grades[1]) : grades[0];
  });
}

/** Marks several students at a time, and keeps the download's order. */
export async function markAll(
  host: ClassHost,
  plan: MarkingPlan,
  download: Download,
  onMarked: () => void,
): Promise<MarkedStudent[]> {
  // Much of the time is spent waiting for a start or a hang, so a processor has
  // room for two students.
  const atOnce = 2 * host.processorCount();
  const marked: MarkedStudent[] = [];
  const queue = download.students.entries();
  await Promise.all(Array.from({ length: atOnce }, async () => {
    for (const [index, student] of queue) {
      const grade = await markStudent(host, plan, download, student);
      marked[index] = { student, grade };
      onMarked();
    }
  }));
  return marked;
}
