// Decides which environment variables a program in the sandbox gets. Others may
// hold the teacher's passwords, and a program's output goes into its feedback.

/** The language, the terminal, and where tools and their libraries are. */
const FOR_TOOLS =
  /^(HOME|LANG|LANGUAGE|LC_\w+|TZ|TERM|NO_COLOR|CC|CXX|VIRTUAL_ENV|PYTHON[A-Z]+|WINE[A-Z]+|\w*(PATH|HOME|ROOT|PREFIX|FLAGS)|\w+_(DIR|VERSION|TOOLCHAIN))$/;

/** Takes the output of `env -0`, and keeps the variables that tools need. */
export function variablesForTools(printed: string): Map<string, string> {
  const variables = new Map<string, string>();
  for (const entry of printed.split("\0")) {
    const [name] = entry.split("=", 1);
    if (FOR_TOOLS.test(name)) variables.set(name, entry.slice(name.length + 1));
  }
  return variables;
}
