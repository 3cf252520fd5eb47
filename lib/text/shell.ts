import { encodeText } from "./encoding.ts";
import { printable } from "./messages.ts";

export type Shell = "sh" | "cmd" | "PowerShell";

/** Writes a text so that the shell passes it on unchanged, as one argument. */
export function shellWord(text: string, shell: Shell): string {
  const isPlain = shell === "sh" ? /^[\w./:=+-]+$/ : /^[\w./:=+\\-]+$/;
  if (isPlain.test(text)) return text;
  if (shell === "PowerShell") {
    // PowerShell takes curly quotes for straight ones.
    return `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
  }
  if (shell === "cmd") {
    // cmd expands %NAME% even in quotes, so quotes are put inside every NAME,
    // and no variable has such a name. Before a quote, a program reads two
    // backslashes as one.
    return text.split("%").map((part) => `"${part.replace(/\\+$/, "$&$&")}"`)
      .join("%");
  }
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  // A control character must not reach the terminal, so printf makes it.
  const bytes = Array.from(encodeText(text), (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w./ ]/.test(character)
      ? character
      : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `"$(printf '${bytes.join("")}')"`;
}

/**
 * Writes a command that ends with a folder, ready to paste. If the two shells of
 * Windows need different quotes, it gives a line for each.
 */
export function commandWithFolder(
  command: string,
  folder: string,
  isWindows: boolean,
): { shell?: Shell; line: string }[] {
  const lineFor = (shell: Shell, path: string): string =>
    `${command} ${shellWord(path, shell)}`;
  // sh drops a line break at the end of what printf writes.
  if (!isWindows) {
    return [{ line: lineFor("sh", folder.replace(/\n$/, "\n/")) }];
  }
  // PowerShell 5.1 garbles a quoted argument that ends with a backslash.
  const path = folder.replace(/\\$/, "\\.");
  if (!/[%$`\u201c-\u201e]/.test(path)) return [{ line: lineFor("cmd", path) }];
  return (["cmd", "PowerShell"] as const)
    .map((shell) => ({ shell, line: lineFor(shell, path) }));
}
