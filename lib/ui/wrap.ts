/** Breaks paragraphs into lines of at most `width`, between words if it can. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const paragraph of text === "" ? [] : text.split("\n")) {
    let line = "";
    for (const word of paragraph.split(" ")) {
      if (line !== "" && line.length + 1 + word.length > width) {
        lines.push(line);
        line = "";
      }
      line += (line === "" ? "" : " ") + word;
      for (; line.length > width; line = line.slice(width)) {
        lines.push(line.slice(0, width));
      }
    }
    lines.push(line);
  }
  return lines;
}
