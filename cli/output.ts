// What commands print.

export interface JsonOption {
  readonly json?: boolean;
}

/** Names come from projects, and must not be able to send commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** With --json, standard output is the one JSON value and nothing else. */
export function print({ json }: JsonOption, value: unknown, lines: readonly string[]): void {
  console.log(json ? JSON.stringify(value) : printable(lines.join('\n')));
}

export function announceProject(folder: string): void {
  console.log(`Made ${folder}. Open it with: wirecade edit ${/^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`}`);
}
