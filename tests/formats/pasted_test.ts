// @ts-nocheck: tests carry no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { formatOf } from "../../lib/formats/detect.ts";
import { parsePastedBoard } from "../../lib/formats/pasted.ts";
import { decodeText, encodeText } from "../../lib/formats/text.ts";
import { InputError, LEVELS, newGame, play, viewOf } from "../../lib/mod.ts";
import { dealtSession, fixedSession } from "../../lib/session/session.ts";
import { renderBoard } from "../../lib/ui/menu/render.ts";
import { renderTurn } from "../../lib/ui/prompt/prompt_game.ts";
import { after, fieldOf, forSeeds, randomField } from "../support/boards.ts";
import { assertValueOrError, mutate } from "../support/samples.ts";
import { Screen } from "../support/screen.ts";

function gameInProgress(draw) {
  let game = newGame(randomField(draw, 14));
  for (let moves = draw(12); moves > 0; moves--) {
    const move = {
      kind: draw(3) ? "reveal" : "flag",
      cell: draw(game.cells.length),
    };
    const next = play(game, move).game;
    if (next?.status === "playing") game = next;
  }
  return game;
}

function drawings(game) {
  const session = { ...fixedSession(game.field), game };
  return [
    `${renderTurn(newGame(game.field), false)}Row and column? ${
      renderTurn(game, false)
    }`,
    ...[Infinity, 20].map((width) =>
      `${renderBoard(game, false, width)}Mines left: ${
        game.field.mines - game.flags
      }\nMove? `
    ),
    new Screen(session).type("c").text,
    new Screen(session, { ascii: true, depth: "true" }).type("tc").text,
  ];
}

Deno.test("a board copied from any of the three games reads as its view", () => {
  forSeeds(150, (draw) => {
    const game = gameInProgress(draw);
    for (const text of drawings(game)) {
      assertEquals(formatOf(encodeText(text)), "pasted");
      assertEquals(
        parsePastedBoard(text.replaceAll("\n", "  \r\n")),
        viewOf(game),
      );
      assertValueOrError(() =>
        parsePastedBoard(decodeText(mutate(encodeText(text), draw)))
      );
    }
  });
});

Deno.test("the full screen's own board reads right or not at all", () => {
  const screen = (options) =>
    new Screen(
      dealtSession({ level: LEVELS.expert, seed: 1n, first: "opening" }),
      options,
    ).type(" \tf");
  for (const plain of [screen(), screen({ ascii: true })]) {
    assertEquals(parsePastedBoard(plain.text), viewOf(plain.game));
  }
  for (
    const options of [{ depth: "true" }, { cols: 100 }, {
      cols: 200,
      rows: 50,
      ascii: true,
    }, { cols: 40, depth: "true" }]
  ) {
    assertThrows(() => parsePastedBoard(screen(options).text), InputError);
  }
});

Deno.test("a partial, finished or uncounted board is refused", () => {
  const refuses = (text, cause) =>
    assertThrows(() => parsePastedBoard(text), InputError, cause);
  const session = dealtSession({ level: LEVELS.expert, seed: 1n });
  refuses(new Screen(session, { cols: 40 }).text, "only part");
  refuses(new Screen(session, { rows: 12 }).text, "only part");
  const game = newGame(fieldOf("01", "00"));
  refuses(renderTurn(after(game, "reveal", 1), false), '"*" is no cell');
  refuses(renderBoard(game, false), "mine total");
  assertEquals(parsePastedBoard(renderBoard(game, false), 1), viewOf(game));
});
