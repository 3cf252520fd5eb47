// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import {
  ansi,
  channelsOf,
  paint,
  paletteColour,
  paletteIndex,
} from "../../lib/ui/palette/colour.ts";
import {
  FLAG_COLOURS,
  MARK_COLOURS,
  MINE_COLOURS,
  NUMBER_COLOURS,
  RISK_COLOURS,
  SAFE_COLOURS,
} from "../../lib/ui/palette/line_colours.ts";
import { THEMES } from "../../lib/ui/palette/themes.ts";

/** The contrast ratio of WCAG 2. */
function contrast(...colours) {
  const [dark, light] = colours.map((colour) => {
    const [r, g, b] = channelsOf(colour).map((value) =>
      value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  }).sort((a, b) => a - b);
  return light / dark;
}

Deno.test("every colour of the line games is readable on its background", () => {
  const pairs = [
    ...NUMBER_COLOURS,
    ...RISK_COLOURS,
    ...Object.values(MARK_COLOURS),
    ...[FLAG_COLOURS, MINE_COLOURS, SAFE_COLOURS],
  ];
  const rgb = (colour) => paletteColour(colour - ansi(0));
  assertEquals(
    pairs.filter(({ fore, back }) => contrast(rgb(fore), rgb(back)) < 4.5),
    [],
  );
});

Deno.test("a numbered colour is written as its own number", () => {
  assertEquals(paint("1", NUMBER_COLOURS[1]), "\x1b[38;5;21;48;5;254m1\x1b[0m");
  assertEquals(paint("F", FLAG_COLOURS), "\x1b[38;5;16;48;5;220mF\x1b[0m");
  assertEquals(
    paint("x", { fore: ansi(15), back: ansi(1) }),
    "\x1b[97;41mx\x1b[0m",
  );
});

Deno.test("every theme is readable, in true colour and in 256", () => {
  const faint = Object.entries(THEMES).flatMap(([name, theme]) => {
    const { back, panel, open, cursor, text, dim, accent, good, bad } = theme;
    const swatches = [
      theme.flag,
      theme.mine,
      theme.blast,
      theme.smiley,
      ...Object.values(theme.marks),
    ];
    return [
      ...[text, dim, accent].flatMap((fore) => [[fore, back], [fore, panel]]),
      ...[good, bad].map((fore) => [fore, back]),
      ...theme.numbers.flatMap((fore) => [[fore, open], [fore, cursor.open]]),
      ...[...theme.heat, cursor.tile].map((back) => [theme.heatText, back]),
      ...swatches.map(({ fore, back }) => [fore, back]),
      [cursor.fore, cursor.open],
      [theme.tileText, theme.tile],
    ].filter((pair) =>
      contrast(...pair) < 4.5 ||
      contrast(...pair.map((colour) => paletteColour(paletteIndex(colour)))) <
        3.5
    ).map((pair) => `${name}: ${pair.map((colour) => colour.toString(16))}`);
  });
  assertEquals(faint, []);
});

Deno.test("a flag's tile stands out from the open cells no more than a hidden one", () => {
  for (const [name, { flag, tile, open }] of Object.entries(THEMES)) {
    const colourfulness = (colour) =>
      Math.max(...channelsOf(colour)) - Math.min(...channelsOf(colour));
    assert(contrast(flag.back, open) <= contrast(tile, open), name);
    assert(colourfulness(flag.back) <= colourfulness(tile), name);
  }
});

Deno.test("each colour of the palette is nearest to itself", () => {
  for (let index = 16; index < 256; index++) {
    assertEquals(paletteIndex(paletteColour(index)), index);
  }
});
