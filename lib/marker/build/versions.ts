import { listOf, quote } from "../../text/mod.ts";

/** One version of a student's program, after it was marked. */
export interface MarkedVersion {
  readonly path: string;
  readonly score: number;
  /** Whether it passed every check. */
  readonly isFaultless: boolean;
  /** Whether its score could be found without a person. */
  readonly isCertain: boolean;
}

const DRAFT_WORDS = "old draft backup bak copy test tests tmp temp wip"
  .split(" ");
const FINAL_WORDS = "final latest finished fixed submit submission".split(" ");

function hasWord(path: string, words: readonly string[]): boolean {
  return path.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase()
    .split(/[^a-z]+/).some((word) => words.includes(word));
}

export const isNamedAsDraft = (path: string): boolean =>
  hasWord(path, DRAFT_WORDS);

/**
 * Chooses the version with the best score. The choice is in doubt unless the
 * names or the results show that it is the one that the student finished.
 */
export function chooseVersion<Version extends MarkedVersion>(
  versions: readonly Version[],
): { chosen: Version; doubt?: string } {
  // A word in a folder that holds every version says nothing about any of them.
  const rankOf = ({ path }: Version): number => {
    const own = path.split("/").filter((part) =>
      !versions.every((other) => other.path.split("/").includes(part))
    ).join("/");
    return Number(hasWord(own, FINAL_WORDS)) - Number(isNamedAsDraft(own));
  };
  const [chosen, ...others] = versions.toSorted((a, b) =>
    b.score - a.score || rankOf(b) - rankOf(a)
  );
  const isSettled = (other: Version): boolean =>
    other.isCertain && other.score === chosen.score ||
    rankOf(other) < rankOf(chosen) ||
    rankOf(other) === rankOf(chosen) && chosen.isFaultless;
  const rivals = others.filter((other) => !isSettled(other));
  if (rivals.length === 0) return { chosen };
  const names = listOf(
    [chosen, ...rivals].map(({ path }) => quote(path)),
    "or",
  );
  return {
    chosen,
    doubt:
      `the finished version could be ${names}, and the first of them scores best`,
  };
}
