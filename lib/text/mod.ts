// This folder turns bytes into text and text into lines, and makes text from
// outside safe to show in a message.

export * from "./encoding.ts";
export * from "./lines.ts";
export * from "./messages.ts";
export * from "./shell.ts";
export * from "./spelling.ts";
export * from "./version.ts";
