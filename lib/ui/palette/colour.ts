/** Either 0xRRGGBB, or one of the terminal's numbered colours, made by `ansi`. */
export type Colour = number;

/** The colour of some text, and the colour behind it. */
export interface ColourPair {
  readonly fore: Colour;
  readonly back: Colour;
}

/** How many colours a terminal shows. */
export type Depth = "true" | "256" | "16" | "none";

const ANSI = 1 << 24;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** One of the 256 numbered colours. Every colour terminal has the first 16. */
export function ansi(index: number): Colour {
  return ANSI + index;
}

export function channelsOf(colour: Colour): number[] {
  return [colour >> 16 & 255, colour >> 8 & 255, colour & 255];
}

/**
 * The colour that lies a share of the way from one colour to another. Numbered
 * colours cannot be mixed, so the first colour is then returned unchanged.
 */
export function mix(from: Colour, to: Colour, share: number): Colour {
  if (from >= ANSI || to >= ANSI) return from;
  const channel = (shift: number): number => {
    const start = from >> shift & 255;
    return Math.round(start + share * ((to >> shift & 255) - start)) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

/** The colour of an entry, from 16 to 255, of the 256-colour palette. */
export function paletteColour(index: number): Colour {
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  const level = (unit: number): number =>
    CUBE_LEVELS[Math.floor((index - 16) / unit) % 6];
  return level(36) << 16 | level(6) << 8 | level(1);
}

/**
 * The nearest entry of the 256-colour palette, which is either in its 6x6x6
 * cube of colours or among its greys.
 */
export function paletteIndex(colour: Colour): number {
  const channels = channelsOf(colour);
  const [red, green, blue] = channels.map((value) =>
    value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))
  );
  const cube = 16 + 36 * red + 6 * green + blue;
  const mean = (channels[0] + channels[1] + channels[2]) / 3;
  const grey = 232 + Math.max(0, Math.min(Math.round((mean - 8) / 10), 23));
  const distance = (index: number): number =>
    Math.hypot(
      ...channelsOf(paletteColour(index)).map((v, i) => v - channels[i]),
    );
  return distance(grey) < distance(cube) ? grey : cube;
}

/** The parameters of the escape sequence that selects a colour. */
export function colourCodes(
  colour: Colour,
  layer: "fore" | "back",
  depth: Depth,
): string {
  const base = layer === "fore" ? 30 : 40;
  if (colour >= ANSI + 16) return `${base + 8};5;${colour - ANSI}`;
  if (colour >= ANSI) return `${base + (colour & 7) + (colour & 8 ? 60 : 0)}`;
  return depth === "true"
    ? `${base + 8};2;${channelsOf(colour).join(";")}`
    : `${base + 8};5;${paletteIndex(colour)}`;
}

/** Text in colour, for output that is written line by line. */
export function paint(text: string, { fore, back }: ColourPair): string {
  const codes = `${colourCodes(fore, "fore", "256")};${
    colourCodes(back, "back", "256")
  }`;
  return `\x1b[${codes}m${text}\x1b[0m`;
}
