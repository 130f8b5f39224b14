// Finds the server from what the Server option says.

/** Nothing, if it is no address. With an empty one, it is where the page came from. */
export function addressOf(option: string, page: string): string | undefined {
  const given = option.trim();
  // Without a scheme: a server on a port of its own is seldom behind TLS, and a secure page can reach no other.
  const scheme = page.startsWith('https:') || !/^[^/]*(:\d+|localhost)(\/|$)/.test(given) ? 'https' : 'http';
  try {
    const { protocol, href } =
      given === '' ? new URL('.', page) : new URL(given.includes('://') ? given : `${scheme}://${given}`);
    return /^(http|ws)s?:$/.test(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}
