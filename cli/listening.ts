// Says why a server could not begin to listen.

const ELSEWHERE = ['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'];

/** Nothing, if the fault is not in the port or the host. */
export function whyNotListening({ code = '' }: NodeJS.ErrnoException, port: number, host: string): string | undefined {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose another with --port.`;
  if (ELSEWHERE.includes(code))
    return `${host} is not an address of this computer. Use --host 0.0.0.0 for all of them.`;
  return undefined;
}
