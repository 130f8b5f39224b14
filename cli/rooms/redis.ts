// Lets several processes share their rooms and their matchmaking.
import type { ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { InputError } from '../../compiler/input-error.ts';
import { reasonOf } from '../../runtime/log.ts';

/** Milliseconds. */
const PATIENCE = 5000;
const BETWEEN_WARNINGS = 30_000;

/** Colyseus would try for ever, and say nothing. */
async function probe(url: string, where: string): Promise<void> {
  const redis = new Redis(url, {
    lazyConnect: true,
    retryStrategy: () => null,
    connectTimeout: PATIENCE,
    commandTimeout: PATIENCE,
  });
  let cause: unknown;
  redis.on('error', (error) => (cause ??= error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    throw new InputError(`Redis at ${where} cannot be used: ${reasonOf(cause ?? error)}.`);
  } finally {
    redis.disconnect();
  }
}

export async function shareThrough(url: string): Promise<Pick<ServerOptions, 'presence' | 'driver'>> {
  // Without any password that the URL has.
  const { host } = new URL(url);
  await probe(url, host);
  const [presence, driver] = [new RedisPresence(url), new RedisDriver(url)];
  let warnedAt = -Infinity;
  const warn = (error: unknown): void => {
    if (performance.now() - warnedAt < BETWEEN_WARNINGS) return;
    warnedAt = performance.now();
    console.error(
      `Redis at ${host} is lost (${reasonOf(error)}). Rooms play on, but nobody can join until it is back.`,
    );
  };
  // Neither offers its connections, whose errors would otherwise be printed at each try.
  for (const held of [presence, driver].flatMap(Object.values)) if (held instanceof Redis) held.on('error', warn);
  // Nor do they wait for all of their commands, and one that fails would end the process with every room in it.
  process.on('unhandledRejection', (error) => {
    if (!(error instanceof Error && /^(MaxRetriesPerRequest|Reply)Error$/.test(error.name))) throw error;
    warn(error);
  });
  return { presence, driver };
}
