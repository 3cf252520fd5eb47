// @ts-nocheck: tests carry no annotations
import { assert } from "@std/assert";
import { FLAG_INK, heatInk, MINE_INK, numberInk } from "../../lib/ui/colour.ts";
import {
  CURSOR_BACK,
  HIDDEN_INK,
  MARK_BACK,
  SATISFIED_INK,
} from "../../lib/ui/screen/draw.ts";
import { rgbOf } from "../support/palette.ts";

/** The contrast ratio of WCAG 2. */
function contrast({ fore, back }) {
  const [dark, light] = [fore, back].map((colour) => {
    const [r, g, b] = rgbOf(colour).map((value) =>
      value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  }).sort((a, b) => a - b);
  return light / dark;
}

Deno.test("every ink brings a background on which it is readable", () => {
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8].map(numberInk);
  const inks = [
    ...numbers,
    ...[CURSOR_BACK, MARK_BACK].flatMap((back) =>
      numbers.map((ink) => ({ ...ink, back }))
    ),
    ...Array.from({ length: 10 }, (_, tenth) => heatInk(tenth)),
    ...[FLAG_INK, MINE_INK, HIDDEN_INK],
  ];
  for (const ink of inks) assert(contrast(ink) >= 4.5, JSON.stringify(ink));
  assert(contrast(SATISFIED_INK) >= 3);
});
