// @ts-nocheck: tests carry no annotations
import { THEME_NAMES } from "../../../lib/session/settings.ts";
import { repaint } from "../../../lib/ui/screen/repaint.ts";
import { assertGolden } from "../../support/golden.ts";
import { permittedTest } from "../../support/permissions.ts";
import {
  beginner,
  expert,
  LOSE,
  regular,
  small,
  WIN,
} from "../../support/screens.ts";

const TINY = { cols: 40, rows: 12 }, LARGE = { cols: 200, rows: 50 };
const COLOUR = { depth: "true" };

for (
  const [name, screen] of Object.entries({
    home: () => regular(),
    "new-game": () => small().type("kk vv"),
    code: () => regular().type("nben-7"),
    daily: () => regular().type("d"),
    records: () => regular().type("r"),
    "best-times": () => regular().type("r\r"),
    "past-games": () => regular().type("b"),
    settings: () => regular().type("s"),
    help: () => regular().type("?"),
    keys: () => small().type("?"),
    replay: () => expert().type(`${LOSE}b l`),
    review: () => expert().type(`${LOSE}t`),
    "replay-odds": () => regular().type("bjj\rllo"),
    export: () => regular().type("bj\rx\r"),
    position: () => expert().type(" c"),
    start: () => expert(),
    beginner: () => beginner(COLOUR).type(" \tf"),
    "beginner-ascii": () => beginner({ ascii: true }).type(" \tf"),
    hint: () => expert().type(" tt"),
    odds: () => expert().type(" o\t"),
    "odds-colour": () => expert(COLOUR).type(" o\t"),
    "wrong-flag": () => small().type("kk llft"),
    "second-press": () => expert({ confirmsHelp: false }).type(" g"),
    paused: () => expert().type(" p"),
    loss: () => expert().type(LOSE),
    win: () => small().type(WIN),
    "board-40x12": () => expert(TINY).type(" "),
    "loss-40x12": () => expert({ ...TINY, ascii: true }).type(LOSE),
    "board-200x50": () => expert({ ...LARGE, ...COLOUR }).type(" \tf"),
    "large-digits": () => beginner({ cols: 100, rows: 44 }).type(" \tf"),
    figures: () => expert().type(`${LOSE}t`).settle().type("lz"),
    "odds-200x50": () => expert(LARGE).type(" o\t"),
  })
) {
  permittedTest(
    `golden frame: ${name}`,
    () => assertGolden(screen().settle().text, `screen/${name}.txt`),
  );
}

permittedTest(
  "golden frames: a flag going down, in each theme and depth",
  () => {
    const lines = THEME_NAMES.flatMap((theme) =>
      ["true", "256", "16", "none"].map((depth) => {
        const screen = small({ depth, settings: { theme }, ...TINY }).type(
          "kk llj",
        );
        const output = repaint(screen.frame, screen.type("f", 0).frame).join(
          "",
        );
        return `${theme} ${depth}: ${output.replaceAll("\x1b", "^[")}\n`;
      })
    );
    assertGolden(lines.join(""), "screen/colours.txt");
  },
);
