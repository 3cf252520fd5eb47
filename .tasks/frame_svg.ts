// Frames of the full screen as an SVG that plays them in a loop.

import { BOLD, type Frame } from "../lib/ui/screen/frame.ts";

const WIDTH = 10, HEIGHT = 20;

/** The part of its place that each block covers: left, top, width, height. */
const BLOCKS: Readonly<Record<string, readonly number[]>> = {
  "█": [0, 0, 1, 1],
  "▀": [0, 0, 1, 0.5],
  "▄": [0, 0.5, 1, 0.5],
  "▌": [0, 0, 0.5, 1],
  "▐": [0.5, 0, 0.5, 1],
};

export interface Shot {
  readonly frame: Frame;
  readonly seconds: number;
}

/** Each frame is drawn as its changes, over those before it. */
export function svgOf(shots: readonly Shot[]): string {
  const { rows, cols } = shots[0].frame;
  const total = shots.reduce((sum, { seconds }) => sum + seconds, 0);
  let start = 0;
  const layers = shots.map(({ frame, seconds }, index) => {
    const share = (start / total).toFixed(4),
      shapes = changes(shots[index - 1]?.frame, frame);
    start += seconds;
    if (index === 0) return shapes;
    return `<g visibility="hidden"><animate attributeName="visibility" values="hidden;visible" ` +
      `keyTimes="0;${share}" calcMode="discrete" dur="${
        total.toFixed(2)
      }s" repeatCount="indefinite"/>${shapes}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${cols * WIDTH}" height="${
      rows * HEIGHT
    }" ` +
    `viewBox="0 0 ${cols * WIDTH} ${
      rows * HEIGHT
    }" font-size="16.6" text-anchor="middle" shape-rendering="crispEdges" ` +
    `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">`,
    ...layers,
    "</svg>\n",
  ].join("\n");
}

function changes(before: Frame | undefined, after: Frame): string {
  const { cols, codes, fores, backs } = after;
  const grounds = new Boxes(), blocks = new Boxes();
  const texts = new Map<string, string>();
  codes.forEach((code, place) => {
    const isSame = before?.codes[place] === code &&
      before.backs[place] === backs[place] &&
      before.fores[place] === fores[place];
    if (isSame) return;
    const x = place % cols * WIDTH, y = Math.floor(place / cols) * HEIGHT;
    const character = String.fromCharCode(code), block = BLOCKS[character];
    grounds.add(backs[place], x, y, BLOCKS["█"]);
    if (block) return blocks.add(fores[place], x, y, block);
    if (character === " ") return;
    const weight = fores[place] & BOLD ? ' font-weight="bold"' : "";
    const style = `fill="${hex(fores[place])}"${weight}`;
    const text = /[<&]/.test(character) ? `&#${code};` : character;
    // A character at a time, since fonts differ in width.
    const element = `<text x="${x + WIDTH / 2}" y="${y + 16}">${text}</text>`;
    texts.set(style, (texts.get(style) ?? "") + element);
  });
  return `${grounds}${blocks}` +
    Array.from(texts, ([style, elements]) => `<g ${style}>${elements}</g>`)
      .join("");
}

/** Rectangles by colour. One that continues the last of its colour joins it. */
class Boxes {
  readonly #byColour = new Map<string, number[][]>();

  add(colour: number, x: number, y: number, part: readonly number[]): void {
    const box = [
      x + part[0] * WIDTH,
      y + part[1] * HEIGHT,
      part[2] * WIDTH,
      part[3] * HEIGHT,
    ];
    const boxes = this.#byColour.get(hex(colour)) ?? [], last = boxes.at(-1);
    if (
      last && last[0] + last[2] === box[0] && last[1] === box[1] &&
      last[3] === box[3]
    ) {
      last[2] += box[2];
    } else boxes.push(box);
    this.#byColour.set(hex(colour), boxes);
  }

  toString(): string {
    return Array.from(
      this.#byColour,
      ([fill, boxes]) =>
        `<path fill="${fill}" d="${
          boxes.map(([x, y, w, h]) => `M${x} ${y}h${w}v${h}h-${w}z`).join("")
        }"/>`,
    ).join("");
  }
}

function hex(colour: number): string {
  return `#${(colour & 0xffffff).toString(16).padStart(6, "0")}`;
}
