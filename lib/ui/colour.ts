/** A foreground and a background from the 256-colour palette. */
export interface Ink {
  readonly fore: number;
  readonly back: number;
}

/**
 * Revealed cells bring their own light background, as in the Windows game, so
 * the classic number colours read the same on any terminal theme.
 */
export const PAPER = 254;

const NUMBER_COLOURS = [16, 21, 22, 124, 18, 88, 23, 16, 240];

export function numberInk(number: number): Ink {
  return { fore: NUMBER_COLOURS[number], back: PAPER };
}

export const FLAG_INK: Ink = { fore: 16, back: 220 };
export const MINE_INK: Ink = { fore: 231, back: 124 };

/** From green at no risk, through yellow, to red at a certain mine. */
const HEAT_COLOURS = [157, 193, 229, 228, 222, 216, 216, 210, 210, 203];

export function heatInk(tenth: number): Ink {
  return { fore: 16, back: HEAT_COLOURS[tenth] };
}

/** The parameters of the escape sequence that selects an ink. */
export function inkCodes({ fore, back }: Ink): string {
  return `38;5;${fore};48;5;${back}`;
}

export function paint(text: string, ink: Ink): string {
  return `\x1b[${inkCodes(ink)}m${text}\x1b[0m`;
}
