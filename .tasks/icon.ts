// Draws the icon of the Windows executables: a mine on a blue tile.

import { crc32, deflateSync } from "node:zlib";
import { Buffer } from "node:buffer";

/** `deno compile` makes the smaller sizes from the largest, so one is enough. */
const SIZE = 256;
/** A pixel is the average of this many points in each direction, for smooth edges. */
const SAMPLES = 4;

type Rgb = readonly [red: number, green: number, blue: number];
const TILE: Rgb = [125, 190, 255], TILE_EDGE: Rgb = [40, 105, 200];
const MINE: Rgb = [20, 24, 36], SHINE: Rgb = [255, 255, 255];

/**
 * The colour at a point, or nothing outside the tile. `x` and `y` go from -8 to
 * 8, so that one unit is one pixel of the smallest icon.
 */
function colourAt(x: number, y: number): Rgb | undefined {
  const far = Math.max(Math.abs(x), Math.abs(y));
  const near = Math.min(Math.abs(x), Math.abs(y));
  const distance = Math.hypot(x, y);
  if (Math.hypot(x + 1.5, y + 1.5) < 1.1) return SHINE;
  // The spikes get thinner towards their tips.
  const isStraightSpike = far < 6.4 && near < (8 - far) * 0.2;
  const isSlantedSpike = distance < 5.9 && far - near < (7.5 - distance) * 0.28;
  if (distance < 4.2 || isStraightSpike || isSlantedSpike) return MINE;
  // The tile is every point within 3 of a smaller square: that rounds its corners.
  const fromSquare = Math.hypot(Math.max(far - 5, 0), Math.max(near - 5, 0));
  if (fromSquare < 3) return fromSquare < 2 ? TILE : TILE_EDGE;
}

/** Red, green, blue and opacity. */
function pixelAt(column: number, row: number): number[] {
  const place = (pixel: number, sample: number): number =>
    (pixel + (sample + 0.5) / SAMPLES) / SIZE * 16 - 8;
  const colours = Array.from(
    { length: SAMPLES ** 2 },
    (_, n) =>
      colourAt(place(column, n % SAMPLES), place(row, Math.floor(n / SAMPLES))),
  ).filter((colour) => colour !== undefined);
  // Even a pixel that is not seen needs a colour. When the icon is made
  // smaller, that colour is mixed into the corners.
  if (colours.length === 0) return [...TILE_EDGE, 0];
  const average = (channel: number): number =>
    colours.reduce((sum, colour) => sum + colour[channel], 0) /
    colours.length;
  return [0, 1, 2].map(average).concat(255 * colours.length / SAMPLES ** 2)
    .map(Math.round);
}

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function pngChunk(type: string, ...data: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  const length = body.length - type.length;
  return Buffer.concat([bigEndian(length), body, bigEndian(crc32(body))]);
}

function drawPng(): Buffer {
  const places = [...Array(SIZE).keys()];
  // Each row starts with 0, which means that it is stored without a filter.
  const rows = places.flatMap((row) => [
    0,
    ...places.flatMap((column) => pixelAt(column, row)),
  ]);
  const eightBitsWithOpacity = Uint8Array.of(8, 6, 0, 0, 0);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", bigEndian(SIZE), bigEndian(SIZE), eightBitsWithOpacity),
    pngChunk("IDAT", deflateSync(Uint8Array.from(rows))),
    pngChunk("IEND"),
  ]);
}

/** An .ico file is a header that describes its pictures, and then the pictures. */
export function drawIcon(): Uint8Array {
  const picture = drawPng();
  // The width and the height stay 0, which means 256.
  const header = Buffer.alloc(22);
  header.writeUInt16LE(1, 2); // This is an icon, and not a mouse pointer.
  header.writeUInt16LE(1, 4); // It has one picture.
  header.writeUInt16LE(1, 10); // The picture has one colour plane.
  header.writeUInt16LE(32, 12); // A pixel has 32 bits.
  header.writeUInt32LE(picture.length, 14);
  header.writeUInt32LE(header.length, 18); // The picture starts here.
  return Buffer.concat([header, picture]);
}
