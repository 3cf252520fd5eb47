/**
 * Breaks paragraphs between words, into lines of at most `width` characters. A
 * longer word is cut. Choose `keep` where a reader may want to copy such a word,
 * for example a path.
 */
export function wrap(
  text: string,
  width: number,
  longWords: "cut" | "keep" = "cut",
): string[] {
  const lines: string[] = [];
  for (const paragraph of text === "" ? [] : text.split("\n")) {
    let line = "";
    for (const word of paragraph.split(" ")) {
      if (line !== "" && line.length + 1 + word.length > width) {
        lines.push(line);
        line = "";
      }
      line += (line === "" ? "" : " ") + word;
      while (longWords === "cut" && line.length > width) {
        lines.push(line.slice(0, width));
        line = line.slice(width);
      }
    }
    lines.push(line);
  }
  return lines;
}
