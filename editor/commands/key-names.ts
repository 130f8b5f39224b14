// Names a press of keys as commands do, such as "Ctrl+Shift+Z".
const ALSO: Readonly<Record<string, string | undefined>> = {
  'Ctrl+Y': 'Ctrl+Shift+Z',
  'Ctrl+Shift+F': 'Ctrl+K',
  Backspace: 'Delete',
  ContextMenu: 'Shift+F10',
};

/** Some commands have a second shortcut, which goes by the name of the first. */
export function usualKeys(keys: string): string {
  return ALSO[keys] ?? keys;
}

/** Picking one of a field's suggestions sends a keydown that has no key. */
export function keysOf({ key = '', code = '', ctrlKey, metaKey, altKey, shiftKey }: Partial<KeyboardEvent>): string {
  // On a keyboard with other letters than Latin ones, a key goes by its place.
  const name =
    /^\p{L}$/u.test(key) && !/[a-z]/i.test(key) ? code.replace('Key', '') : key.length === 1 ? key.toUpperCase() : key;
  const keys = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
  return usualKeys(keys);
}
