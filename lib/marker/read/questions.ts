// Reads the questions that a program asks outside the game, such as "Play
// again?". The words only suggest answers: a run shows which answer works.

import { newPieces } from "./messages.ts";

/** Words that ask for a key or for Enter. */
export const PAUSE = /\b(press|hit)\b.{0,20}\b(enter|return|key)\b|any key/i;

const START = "start|play|new game|begin|yes";
const LEAVE = "exit|quit|leave|stop|end|close|no";
const MAX_CHARACTERS = 4000;

/**
 * The keys that a text offers for an action, as in "2. Exit", "press q to
 * quit", "yes = 1" or "[E]xit".
 */
function keysFor(words: string, text: string): string[] {
  const forms = [
    `(?<![\\w/])(\\w)(?:[^\\w\\n/,]{1,5}|\\W{1,2}(?:to|for) )(?:${words})\\b`,
    `\\b(?:${words}) ?[=:(\\[] ?(\\w)\\b`,
    `[(\\[](?=\\w[)\\]])(\\w)[)\\]](?:${words.replace(/(?<=^|\|)\w/g, "")})\\b`,
    `\\b(?:type|enter) ["']?(${words})\\b`,
  ];
  const head = text.slice(0, MAX_CHARACTERS);
  return forms.flatMap((form) =>
    [...head.matchAll(new RegExp(form, "gi"))].map(([, key]) => key)
  );
}

/** The two answers of a question such as "(y/n)" or "[1/0]". */
function pairIn(text: string): string[] {
  return /[([] ?(\w{1,5}) ?(?:\/| or ) ?(\w{1,5}) ?[)\]]/
    .exec(text.slice(0, MAX_CHARACTERS))?.slice(1) ?? [];
}

/** The answer for yes, if a text asks a question such as "Sure? (y/n)". */
export function yesIn(text: string): string | undefined {
  const [yes, no = ""] = pairIn(text);
  return /^n(o|on|ein)?$/i.test(no) ? yes : undefined;
}

/** Lines that may get a program to its first board, the likeliest first. */
export function answersToStart(text: string): string[] {
  return [
    ...new Set([
      ...PAUSE.test(text) ? [""] : [],
      ...pairIn(text).slice(0, 1),
      ...keysFor(START, text),
      .../\bfile/i.test(text) ? ["map.txt"] : [],
      ...["1", "y", "", "Y"],
    ]),
  ];
}

/** The lines that a text itself offers for ending the program. */
export function offeredExits(text: string): string[] {
  const [yes, no] = pairIn(text);
  const confirms = /\bsure\b|confirm|really|(quit|exit)\W*\?/i.test(text);
  const keys = [
    ...confirms ? [...keysFor("yes", text), yes ?? "y"] : [],
    no,
    ...keysFor(LEAVE, text),
    yes,
  ];
  return [...new Set(keys.filter((key) => key !== undefined))];
}

/** Answers that often end a program, for a question that offers none. */
export const USUAL_EXITS = ["n", "0", "2", "3", "N", "no", "q", "5"];

const QUESTION =
  /[?？]$|\b(again|another|replay|restart|menu|y\/n|yes|press (?!enter|any|return)\w+ to)\b/i;
const MENU_ITEM = /^\W*\w[.):\]] ?\p{L}{2}/u;
/** These words belong to the game itself, and not to a question after it. */
const OF_THE_GAME = /invalid|wrong|unknown|\brow|\bcol|cell|locat|flag/i;

/** The new lines and questions of a text that are not about the game itself. */
export function newText(text: string, usual: string): string {
  return newPieces(
    text.slice(0, MAX_CHARACTERS),
    usual.slice(0, MAX_CHARACTERS),
  )
    .filter((piece) => !OF_THE_GAME.test(piece)).join("\n");
}

/** Whether a text asks a question or shows a menu. */
export function isQuestion(text: string): boolean {
  const lines = text.split("\n");
  return lines.some((line) => QUESTION.test(line)) ||
    lines.filter((line) => MENU_ITEM.test(line)).length > 1 ||
    keysFor(LEAVE, text).length > 0 ||
    /[([](\p{L}\/\p{L}|1\/[02]|0\/1)[)\]]/u.test(text);
}
