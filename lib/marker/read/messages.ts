// Tells a program's messages from its instructions, which may have the same
// words: "If you hit a bomb, you lose", "An invalid location is asked again".

const REFUSAL = /invalid\s+location/gi;
/** The two words, with all the words around them up to any punctuation. */
const CLAUSE = /[\p{L} ]{0,80}invalid\s+location[\p{L} ]{0,80}/giu;

export function refusalsIn(text: string): number {
  return text.match(REFUSAL)?.length ?? 0;
}

function clausesOfRefusal(text: string): string[] {
  if (refusalsIn(text) === 0) return [];
  return text.match(CLAUSE)!.map((clause) => clause.trim());
}

const isBare = (clause: string): boolean => clause.replace(REFUSAL, "") === "";

/** Whether "Invalid Location" stands alone, and not in a longer sentence. */
export function hasBareRefusal(text: string): boolean {
  return clausesOfRefusal(text).some(isBare);
}

/**
 * A text without the sentences about an invalid location that are also in
 * `usual`, which is what the program prints for good moves.
 */
export function withoutUsualMentions(text: string, usual: string): string {
  return clausesOfRefusal(usual).filter((clause) => !isBare(clause))
    .reduce((rest, clause) => rest.replaceAll(clause, ""), text);
}

const piecesOf = (text: string): string[] =>
  text.split(/(?<=[?？:：>\n])/).map((piece) => piece.trim());

/** The lines and questions of a text that are not in `usual`. */
export function newPieces(text: string, usual: string): string[] {
  const withoutNumbers = (piece: string): string => piece.replace(/\d+/g, "");
  const known = new Set(piecesOf(usual).map(withoutNumbers));
  return [...new Set(piecesOf(text))].filter((piece) =>
    !known.has(withoutNumbers(piece)) && /\p{L}/u.test(piece)
  );
}
