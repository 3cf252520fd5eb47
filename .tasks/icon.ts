// Draws the icon of the Windows executables: a mine on a blue tile.

import { crc32, deflateSync } from "node:zlib";
import { Buffer } from "node:buffer";

/** Windows picks the size that fits: 16 in a list, and up to 256 on a desktop. */
const SIZES = [256, 48, 32, 24, 16];
/** A pixel is the average of this many points in each direction, for smooth edges. */
const SAMPLES = 4;

type Rgb = readonly [red: number, green: number, blue: number];
const TILE: Rgb = [125, 190, 255], TILE_EDGE: Rgb = [40, 105, 200];
const MINE: Rgb = [20, 24, 36], SHINE: Rgb = [255, 255, 255];

/**
 * The colour at a point, or nothing outside the tile. `x` and `y` go from -8 to
 * 8, so that the straight edges fall between the pixels of the smallest icon.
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
function pixelAt(column: number, row: number, size: number): number[] {
  const place = (pixel: number, sample: number): number =>
    (pixel + (sample + 0.5) / SAMPLES) / size * 16 - 8;
  const colours = Array.from(
    { length: SAMPLES ** 2 },
    (_, n) =>
      colourAt(place(column, n % SAMPLES), place(row, Math.floor(n / SAMPLES))),
  ).filter((colour) => colour !== undefined);
  const average = (channel: number): number =>
    colours.reduce((sum, colour) => sum + colour[channel], 0) /
    Math.max(colours.length, 1);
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

function drawPng(size: number): Buffer {
  const places = [...Array(size).keys()];
  // Each row starts with 0, which means that it is stored without a filter.
  const rows = places.flatMap((row) => [
    0,
    ...places.flatMap((column) => pixelAt(column, row, size)),
  ]);
  const eightBitsWithOpacity = Uint8Array.of(8, 6, 0, 0, 0);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", bigEndian(size), bigEndian(size), eightBitsWithOpacity),
    pngChunk("IDAT", deflateSync(Uint8Array.from(rows))),
    pngChunk("IEND"),
  ]);
}

/** An .ico file is a table with a row for each size, and then the pictures. */
export function drawIcon(): Uint8Array {
  const pictures = SIZES.map(drawPng);
  const table = Buffer.alloc(6 + 16 * SIZES.length);
  table.writeUInt16LE(1, 2); // This is an icon, and not a mouse pointer.
  table.writeUInt16LE(SIZES.length, 4);
  let start = table.length;
  pictures.forEach(({ length }, index) => {
    const row = table.subarray(6 + 16 * index);
    row[0] = row[1] = SIZES[index] % 256; // Width and height; 0 means 256.
    row.writeUInt16LE(1, 4); // Colour planes.
    row.writeUInt16LE(32, 6); // Bits in a pixel.
    row.writeUInt32LE(length, 8);
    row.writeUInt32LE(start, 12);
    start += length;
  });
  return Buffer.concat([table, ...pictures]);
}
