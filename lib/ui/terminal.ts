/** What a line-based front end needs from the outside. */
export interface Terminal {
  /** Whether escape sequences for colour may be written. */
  readonly colour: boolean;
  /** How many characters fit on a line, where there is a limit. */
  width?(): number | undefined;
  write(text: string): void;
  /** The next line without its ending, or null at the end of input. */
  readLine(): Promise<string | null>;
}

/** A terminal that shows each line it reads, as a keyboard's would. */
export function withEcho(terminal: Terminal): Terminal {
  return {
    ...terminal,
    async readLine(): Promise<string | null> {
      const line = await terminal.readLine();
      if (line !== null) terminal.write(`${line}\n`);
      return line;
    },
  };
}
