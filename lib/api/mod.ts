// The exports of the library, each behind a check of its arguments.

export * from "./board.ts";
export * from "./coach.ts";
export * from "./formats.ts";
export * from "./game.ts";
export * from "./generate.ts";
export * from "./hints.ts";
export * from "./positions.ts";
export * from "./solver.ts";
export * from "./values.ts";
