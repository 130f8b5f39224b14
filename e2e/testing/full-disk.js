// Loaded into a server before it starts: its disk is full for as long as there is a file "full" in its home folder.
import fs from 'node:fs';
import { join } from 'node:path';

const write = fs.writeFileSync;
fs.writeFileSync = (file, contents, ...rest) => {
  if (contents.length < 100 || !fs.existsSync(join(process.env.WIRECADE_HOME, 'full'))) return write(file, contents, ...rest);
  write(file, contents.slice(0, 50), ...rest);
  throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
};
