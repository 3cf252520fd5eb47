// @ts-nocheck: tests carry no annotations
import { assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/mod.ts";
import {
  DEFAULT_SETTINGS,
  makeSettings,
  parseSettings,
  SETTING_ROWS,
} from "../../lib/session/settings.ts";

Deno.test("every setting can be changed, stored and read back, and is checked", () => {
  for (const [name, row] of SETTING_ROWS) {
    const value = row.next(row.default, 1);
    assertNotEquals(row.describe(value), row.describe(row.default));
    assertEquals(row.next(value, -1), row.default);
    const settings = { ...DEFAULT_SETTINGS, [name]: value };
    assertEquals(parseSettings(makeSettings(settings)), settings);
    assertThrows(
      () => parseSettings(`{"version":1,"${name}":null}`),
      InputError,
      `"${name}"`,
    );
  }
});

Deno.test("a file from before a setting existed gives it its default", () => {
  assertEquals(parseSettings('{"version":1,"theme":"light"}'), {
    ...DEFAULT_SETTINGS,
    theme: "light",
  });
});
