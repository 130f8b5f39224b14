// What itch.io accepts as the zip of a browser game.
import { formatBytes } from '../../runtime/meter/figures.ts';
import { InputError } from '../input-error.ts';

const ITCH = { files: 1000, pathLength: 240, fileBytes: 200e6, bytes: 500e6 };

/** Takes the size of each file, unpacked, by its path. */
export function checkForItch(sizes: ReadonlyMap<string, number>): void {
  const refuse = (why: string): never => {
    throw new InputError(`itch.io would not take this game: ${why}.`);
  };
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  if (total > ITCH.bytes)
    refuse(
      `it unpacks to ${formatBytes(total)}, and the most is ${formatBytes(ITCH.bytes)}. Make its largest assets smaller`,
    );
  if (sizes.size > ITCH.files) refuse(`it has ${sizes.size} files, and the most is ${ITCH.files}`);
  for (const [path, size] of sizes) {
    if (path.length > ITCH.pathLength) refuse(`the path ${path} is longer than ${ITCH.pathLength} characters`);
    if (size > ITCH.fileBytes)
      refuse(`${path} is ${formatBytes(size)}, and the most for one file is ${formatBytes(ITCH.fileBytes)}`);
  }
}
