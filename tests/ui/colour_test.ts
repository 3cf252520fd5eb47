// @ts-nocheck: tests carry no annotations
import { assertEquals } from "@std/assert";
import { FLAG_INK, heatInk, MINE_INK, numberInk } from "../../lib/ui/colour.ts";
import {
  channelsOf,
  paletteColour,
  paletteIndex,
} from "../../lib/ui/screen/look/colours.ts";
import { THEMES } from "../../lib/ui/screen/look/themes.ts";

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

Deno.test("every ink brings a background on which it is readable", () => {
  const inks = [
    ...[1, 2, 3, 4, 5, 6, 7, 8].map(numberInk),
    ...Array.from({ length: 10 }, (_, tenth) => heatInk(tenth)),
    ...[FLAG_INK, MINE_INK],
  ];
  assertEquals(
    inks.filter(({ fore, back }) =>
      contrast(paletteColour(fore), paletteColour(back)) < 4.5
    ),
    [],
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
    ].filter((pair) =>
      contrast(...pair) < 4.5 ||
      contrast(...pair.map((colour) => paletteColour(paletteIndex(colour)))) <
        3.5
    ).map((pair) => `${name}: ${pair.map((colour) => colour.toString(16))}`);
  });
  assertEquals(faint, []);
});

Deno.test("each colour of the palette is nearest to itself", () => {
  for (let index = 16; index < 256; index++) {
    assertEquals(paletteIndex(paletteColour(index)), index);
  }
});
