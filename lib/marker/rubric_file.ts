import { InputError } from "../board/mod.ts";
import { lineError, quote, trimmedLines } from "../text/mod.ts";
import { DEFAULT_RUBRIC, type Rubric } from "./rubric.ts";

const ADVICE =
  `Write a name and its points on each line, as in "hints 20". The names are ${
    Object.keys(DEFAULT_RUBRIC).join(" ")
  }`;

/** A word, with the punctuation before it. A comma between digits stays in it. */
const WORD = /([\s"'{}:=,;|]*)((?:[^\s"'{}:=,;|]|(?<=\d),(?=\d))+)/g;

const isName = (word: string): boolean =>
  Object.hasOwn(DEFAULT_RUBRIC, word.toLowerCase());

/**
 * Gives the default rubric with a file's changes. Punctuation only separates
 * words, so the columns of a spreadsheet and a JSON object are read as well.
 */
export function parseRubric(text: string): Rubric {
  const changes: Record<string, number> = {};
  for (const [content, line] of trimmedLines(text)) {
    const words = [...content.replace(/#.*/, "").matchAll(WORD)]
      .map(([, gap, word]) => ({ gap, word }));
    const isHeading = Object.keys(changes).length === 0 &&
      !words.some(({ word }) => isName(word) || /^[-+]?\d/.test(word));
    // A spreadsheet often ends with the sum, which we work out ourselves.
    const isSum = words.length === 2 && /^(total|sum)$/i.test(words[0].word);
    if (isHeading || isSum) continue;
    const refuse = (cause: string, advice = ADVICE): InputError =>
      lineError(line, cause, advice);
    for (let i = 0; i < words.length; i += 2) {
      // A further column may describe the check, if it has no number in it.
      const isRemark = i > 0 && /[,;\t]/.test(words[i].gap) &&
        !words.slice(i).some(({ word }) => /\d/.test(word));
      if (isRemark) break;
      const name = words[i].word.toLowerCase();
      const { gap, word: points } = words[i + 1] ?? { gap: "", word: "" };
      if (!isName(name)) {
        throw refuse(`no check is called ${quote(words[i].word)}`);
      }
      if (name in changes) throw refuse(`${name} is given twice`);
      if (!/^\d{1,6}([.,]\d+)?$/.test(points)) {
        throw refuse(
          `${name} needs a number that is 0 or more, not ${quote(points)}`,
        );
      }
      // "hints,7,5" may have three columns, and "1,000" may be a thousand.
      const isUnclear = points.includes(",") &&
        (/,\s*$/.test(gap) || /^[1-9]\d{0,2},\d{3}$/.test(points));
      if (isUnclear) {
        throw refuse(
          `the points ${quote(points)} can be read in two ways`,
          'Write one number, with a point before any decimals, as in "7.5".',
        );
      }
      changes[name] = Number(points.replace(",", "."));
    }
  }
  if (Object.keys(changes).length === 0) {
    throw new InputError("the rubric is empty: it gives no points", ADVICE);
  }
  return { ...DEFAULT_RUBRIC, ...changes };
}
