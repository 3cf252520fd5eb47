// The constants and classes of the library. They pass through this folder so
// that its package.json lets a bundler drop whatever a program does not use.

export { FLAG, HIDDEN, InputError, LEVELS } from "../board/mod.ts";
export { CLASSIC_RULES } from "../game/mod.ts";
export { ImpossiblePosition } from "../solver/mod.ts";
