// Reads turns and boards from a program's output, in any layout. It judges
// nothing.

export * from "./boards.ts";
export * from "./layout.ts";
export * from "./messages.ts";
export * from "./questions.ts";
export * from "./real_map.ts";
export * from "./transcript.ts";
