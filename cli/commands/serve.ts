// `wirecade serve`: the server of an online game.
import { editionIdOf } from '../../compiler/export/edition.ts';
import { ship } from '../../compiler/export/shipping.ts';
import { InputError } from '../../compiler/input-error.ts';
import { editionOf } from '../../runtime/net/terms.ts';
import { build, openProject } from '../building.ts';
import { installedChunks } from '../installation.ts';
import { linkGame } from '../linking.ts';
import { whyNotListening } from '../listening.ts';
import { printable } from '../output.ts';
import { type Address, serveGame } from '../rooms/game-server.ts';
import { House } from '../rooms/house.ts';

/** Milliseconds for the players to be told that it stops. */
const FAREWELL = 2000;

export async function serveCommand(folder: string, options: Address & { maxRooms: number }): Promise<void> {
  const project = await openProject(folder);
  const [built, chunks] = [build(project), await installedChunks()];
  const { description } = built;
  const { core, library } = await linkGame(description);
  const edition = editionOf(await editionIdOf(description, chunks), { description, library }, {}, core);
  if (!edition)
    throw new InputError(`${description.title} is not an online game. Add an Online Game node to its Game graph.`);
  const page = (await ship(project, built, chunks)).file('html');
  const server = await serveGame(new House(edition, options.maxRooms), page, options).catch((error: Error) => {
    // Colyseus has begun timers and connections by now, which would keep the process.
    console.error(printable(whyNotListening(error, options.port, options.host) ?? error.message));
    process.exit(1);
  });
  const host = options.host.includes(':') ? `[${options.host}]` : options.host;
  console.log(printable(`${description.title} is at http://${host}:${server.port}/`));
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      setTimeout(() => process.exit(0), FAREWELL);
      void server.stop().then(() => setTimeout(() => process.exit(0), FAREWELL / 10));
    });
}
