/** The most bytes in a file or in one line of input. */
export const MAX_INPUT_BYTES = 16 * 1024 * 1024;

/**
 * The decoder for a file or stream that starts with these bytes. PowerShell
 * writes UTF-16 and marks it so; the decoder drops any byte-order mark.
 */
export function decoderFor(head: Uint8Array): TextDecoder {
  if (head[0] === 0xff && head[1] === 0xfe) return new TextDecoder("utf-16le");
  if (head[0] === 0xfe && head[1] === 0xff) return new TextDecoder("utf-16be");
  return new TextDecoder();
}

/** DOS tools end a text with byte 26. */
export function withoutDosEnd(text: string): string {
  const content = text.trimEnd();
  return content.endsWith("\x1a") ? content.slice(0, -1) : text;
}

export function decodeText(bytes: Uint8Array): string {
  return withoutDosEnd(decoderFor(bytes).decode(bytes));
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
