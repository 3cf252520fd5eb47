/** The red, green and blue, from 0 to 255, of a colour from 16 to 255. */
export function rgbOf(colour: number): number[] {
  if (colour >= 232) return Array(3).fill(8 + 10 * (colour - 232));
  return [36, 6, 1].map((unit) => Math.floor((colour - 16) / unit) % 6)
    .map((level) => level === 0 ? 0 : 55 + 40 * level);
}
