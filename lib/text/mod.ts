// Bytes to text, text to lines, and outside text made safe for a message.

export * from "./encoding.ts";
export * from "./lines.ts";
export * from "./messages.ts";
