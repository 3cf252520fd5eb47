/**
 * The lines that number columns of `width` characters, a space apart, counting
 * from `first`. Numbers too long for that are stacked.
 */
export function columnNumbers(
  cols: number,
  width: number,
  first: number,
): string[] {
  const height = Math.ceil(`${first + cols - 1}`.length / width);
  const numbers = Array.from(
    { length: cols },
    (_, col) => `${first + col}`.padStart(height * width),
  );
  return Array.from(
    { length: height },
    (_, line) =>
      numbers.map((number) => number.slice(line * width, (line + 1) * width))
        .join(" "),
  );
}
