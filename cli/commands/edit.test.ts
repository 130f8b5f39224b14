import { Server } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_PORT } from '../defaults.ts';
import { scratch } from '../testing/command.ts';
import { editCommand } from './edit.ts';

test.each([
  ['EADDRINUSE', 'Port 80 is in use'],
  ['EACCES', 'may not listen on port 80'],
])('with %s, a port that was asked for is named, and the usual one gives way to a free one', async (code, words) => {
  vi.stubEnv('WIRECADE_HOME', scratch(onTestFinished));
  const log = vi.spyOn(console, 'log').mockReturnValue();
  vi.spyOn(Server.prototype, 'address').mockReturnValue({ port: 1234 });
  const listen = vi.spyOn(Server.prototype, 'listen').mockImplementation(function (port, _host, listening) {
    if (port === 0) listening();
    else this.emit('error', Object.assign(new Error(code), { code }));
  });
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  await expect(editCommand(undefined, { port: 80, open: false })).rejects.toThrow(words);
  await editCommand(undefined, { open: false });
  expect(listen.mock.calls.map(([port]) => port)).toEqual([80, DEFAULT_PORT, 0]);
  expect(log).toHaveBeenCalledWith(expect.stringContaining(':1234/'));
});
