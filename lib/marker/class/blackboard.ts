import type { CourseSystem, DownloadName } from "./course_system.ts";

const NAME =
  /^(?<start>.+?_.+?)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/s;

export const BLACKBOARD: CourseSystem = { name: "Blackboard", readName };

/**
 * A name starts with ASSIGNMENT_USER, and both parts may contain underscores.
 * We take the words that all names share as the assignment.
 */
function readName(text: string, all: readonly string[]): DownloadName[] {
  const groups = NAME.exec(text)?.groups;
  if (!groups) return [];
  const { start, attempt, file } = groups;
  const words = start.split("_");
  const starts = all.flatMap((other) => NAME.exec(other)?.groups?.start ?? []);
  const isShared = (count: number): boolean =>
    starts.every((other) =>
      other.startsWith(`${words.slice(0, count).join("_")}_`)
    );
  let shared = 0;
  while (shared < words.length - 1 && isShared(shared + 1)) shared++;
  const name = words.slice(shared).join("_");
  return [{ name, file, attempt, isReceipt: file === undefined }];
}
