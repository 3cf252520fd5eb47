// Calls every export of the library once. It imports nothing, so it also runs in
// a context that has only what a web page has.

/** Gives each export's answer as JSON, by the export's name. */
export function useEveryExport(lib) {
  const level = lib.LEVELS.beginner, start = 40;
  const field = lib.findMinefield(level, 3, { noGuess: true, start });
  const game = lib.newGame(field),
    move = { kind: "reveal", cell: start, at: 0 };
  const view = lib.viewOf(lib.play(game, move).game);
  const record = { field, rules: lib.CLASSIC_RULES, moves: [move] };
  const evf = lib.exportRecord(record, "evf"), replay = lib.parseEvf(evf);
  const guess = lib.parsePosition({ mines: 2, board: ["1..", "...", "..."] });
  const calls = {
    analyze: [guess, { candidates: 2 }],
    analyzeWithoutTotal: [view],
    analyzer: [],
    automaticPlayer: [],
    cellAt: [level, 1, 2],
    coordinatesOf: [level, 11],
    createMinefield: [level, field.mined],
    explain: [view],
    explainPatterns: [view],
    exportRecord: [record, "avf"],
    fewestClicks: [field],
    figuresOf: [record],
    findMinefield: [level, 1, { noGuess: true }],
    gameAfter: [record],
    generateMinefield: [level, 1],
    grade: [field, start],
    hintFor: [view],
    makeAvf: [replay],
    makeEvf: [replay],
    makeJsonl: [{ field, seed: 1n }],
    makeLink: [field],
    makeMap: [field],
    makeMbf: [field],
    makeMine: [view],
    makePosition: [view],
    makeRawvf: [replay],
    makeTatham: [field],
    measure: [field],
    neighbours: [level, 0],
    newGame: [field],
    parseAvf: [lib.makeAvf(replay)],
    parseBoards: [evf],
    parseEvf: [evf],
    parseJsonl: [lib.makeJsonl({ field })],
    parseLink: [lib.makeLink(field)],
    parseMap: ["* .\n. .\n"],
    parseMbf: [lib.makeMbf(field)],
    parseMine: [lib.makeMine(view)],
    // We write neither of these formats, so the answer is a refusal.
    parseMvf: [evf],
    parseRmv: [evf],
    parsePosition: [lib.makePosition(view)],
    parseRawvf: [lib.makeRawvf(replay)],
    parseReplay: [evf],
    parseTatham: [lib.makeTatham(field)],
    parseView: ["| ? | ? | ? |\n| 1 | 2 | 1 |\n"],
    play: [game, move],
    playFair: [game, { kind: "reveal", cell: field.mined.indexOf(1) }, 1],
    recordOfReplay: [replay],
    review: [record],
    sampleMinefields: [view, 1, 2],
    simulate: [{ level, seed: 1, games: 5 }],
    viewOf: [game],
  };
  const answerOf = (name) => {
    if (/^[A-Z]/.test(name)) return lib[name].name ?? lib[name];
    try {
      const answer = lib[name](...calls[name]);
      if (typeof answer === "function") return answer(guess);
      return answer.next ? [...answer] : answer;
    } catch (error) {
      if (/Mvf|Rmv/.test(name) && error instanceof lib.InputError) {
        return error.message;
      }
      throw new Error(`${name}: ${error.message}`);
    }
  };
  // Engines may round the last digits of a logarithm differently.
  const rounded = (_, value) =>
    typeof value === "number" ? +value.toFixed(6) : value;
  return JSON.stringify(
    Object.fromEntries(Object.keys(lib).map((name) => [name, answerOf(name)])),
    rounded,
  );
}
