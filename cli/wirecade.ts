#!/usr/bin/env node
// The `wirecade` command. It exits with 0 when done, 1 for a problem in a project or file, and 2 for wrong usage.
import { Command, CommanderError, Option } from 'commander';
import { InputError } from '../compiler/input-error.ts';
import { version } from '../package.json';
import { frameSize, matching, redisUrl, wholeNumber } from './arguments.ts';
import { DEFAULT_GAME_PORT, DEFAULT_MAX_ROOMS, DEFAULT_PORT, DEFAULT_TICKS, LOOPBACK } from './defaults.ts';
import { reasonOnDisk } from './disk/plain-files.ts';
import { printable } from './output.ts';
import { ProjectError } from './problems.ts';
import { allTemplates, BLANK } from './templates.ts';

const RUNS_SCRIPTS =
  "\nThis runs the project's scripts on this computer, outside any sandbox. Use it on projects that you trust.";
const JSON_HELP = 'print one JSON value';

/** A command's code is read only when it runs: the compiler and the minifier take longer to read than most commands to run. */
function lazy<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => unknown>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    const command = await load();
    await command(...args);
  };
}

const program = new Command('wirecade')
  .description('A visual node-graph editor for 2D games')
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help for usage.');

program
  .command('edit')
  .description('serve the editor and print its address')
  .argument('[dir]', 'the project to open; without it, those in $WIRECADE_HOME or ~/Wirecade are listed')
  .option('--port <n>', `the port; 0 takes a free one (default: ${DEFAULT_PORT}, or a free one)`, wholeNumber(65_535))
  .option('--no-open', 'do not open a browser')
  .action(lazy(async () => (await import('./commands/edit.ts')).editCommand));
program
  .command('new')
  .description('make a blank game that runs, or a copy of an example')
  .argument('<dir>')
  .addOption(new Option('--template <name>', 'what to start from').choices(allTemplates()).default(BLANK))
  .action(lazy(async () => (await import('./commands/write.ts')).newCommand));
program
  .command('check')
  .description("list a project's problems")
  .argument('<dir>')
  .option('--json', JSON_HELP)
  .action(lazy(async () => (await import('./commands/check.ts')).checkCommand));
program
  .command('build')
  .description('write the scene description')
  .argument('<dir>')
  .requiredOption('--out <file>', 'the JSON file to write')
  .action(lazy(async () => (await import('./commands/write.ts')).buildCommand));
program
  .command('run')
  .description('run a game, and its scripts, with no screen')
  .argument('<dir>', 'a project, or a file that build wrote')
  .option(
    '--ticks <n>',
    `how many more ticks to run (default: the whole replay, or ${DEFAULT_TICKS})`,
    wholeNumber(Number.MAX_SAFE_INTEGER),
  )
  .option(
    '--seed <n>',
    "the seed for random numbers (default: the replay's, or 1)",
    wholeNumber(Number.MAX_SAFE_INTEGER),
  )
  .option('--replay <file>', 'take the input from this replay')
  .option('--meter', "with --json, add the meter's table")
  .option('--load <file>', 'go on from this save, even if the game has been edited since')
  .option('--save <file>', 'save the whole game at the end')
  .option('--log <file>', 'write the log to this file too')
  .option('--json', JSON_HELP)
  .addHelpText('after', RUNS_SCRIPTS)
  .action(lazy(async () => (await import('./commands/run.ts')).runCommand));
program
  .command('test')
  .description('play replays/*.json, running scripts, and check what each expects')
  .argument('<dir>')
  .option('--json', JSON_HELP)
  .addHelpText('after', RUNS_SCRIPTS)
  .action(lazy(async () => (await import('./commands/run.ts')).testCommand));
program
  .command('export')
  .description('write the game as one HTML file that plays offline, or as a zip for itch.io')
  .argument('<dir>')
  .requiredOption(
    '--out <file>',
    'the .html or .zip file to write',
    matching(/\.(html?|zip)$/i, 'a name that ends in .html or .zip'),
  )
  .action(lazy(async () => (await import('./commands/write.ts')).exportCommand));
program
  .command('serve')
  .description("serve an online game's page and its rooms, running its scripts, and print its address")
  .argument('<dir>')
  .option('--port <n>', 'the port; 0 takes a free one', wholeNumber(65_535), DEFAULT_GAME_PORT)
  .option(
    '--host <address>',
    'the address to listen on; 0.0.0.0 lets other computers in',
    matching(/^\S+$/, 'an address'),
    LOOPBACK,
  )
  .option('--max-rooms <n>', 'how many rooms this process holds', wholeNumber(100_000), DEFAULT_MAX_ROOMS)
  .option('--redis <url>', 'share rooms and matchmaking with other processes through this Redis', redisUrl)
  .option(
    '--public-address <host:port>',
    "where players' browsers reach this very process, which --redis needs",
    matching(
      /^(?!\w+:\/\/)[\w.:[\]-]+(\/[\w.-]+)*$/,
      'a host with any port and path but no scheme, such as a.example.com:2567',
    ),
  )
  .addHelpText('after', RUNS_SCRIPTS)
  .hook('preAction', (command) => {
    const { redis, publicAddress } = command.opts();
    if (redis && !publicAddress)
      command.error(
        'error: with --redis, each process needs its own --public-address, or joins fail with "seat reservation expired".',
      );
  })
  .action(lazy(async () => (await import('./commands/serve.ts')).serveCommand));
program
  .command('import')
  .description('bring a map, a sheet, an image, a sound, a font or a table into a project')
  .argument('<file>', 'or a folder or a zip of them')
  .requiredOption('--into <dir>', 'the project')
  .option('--grid <WxH>', 'cut a plain image into frames of this size', frameSize)
  .option('--json', JSON_HELP)
  .action(lazy(async () => (await import('./commands/import.ts')).importCommand));
program
  .command('pack')
  .description('write a whole project as one zip')
  .argument('<dir>')
  .requiredOption('--out <file>', 'the .zip file to write', matching(/\.zip$/i, 'a name that ends in .zip'))
  .action(lazy(async () => (await import('./commands/zips.ts')).packCommand));
program
  .command('unpack')
  .description("make a project's folder from its zip")
  .argument('<file>')
  .requiredOption('--into <dir>', 'a new or empty folder')
  .action(lazy(async () => (await import('./commands/zips.ts')).unpackCommand));
program
  .command('diff')
  .description("say what changed between two versions of a project, in a designer's words")
  .argument('<before>', 'a folder, or a zip')
  .argument('<after>')
  .option('--json', JSON_HELP)
  .action(lazy(async () => (await import('./commands/compare.ts')).diffCommand));
program
  .command('merge')
  .description('join two versions of one file into <ours>, as a merge driver for git')
  .argument('<base>')
  .argument('<ours>')
  .argument('<theirs>')
  .argument('<path>', "the file's path in the project")
  .action(lazy(async () => (await import('./commands/compare.ts')).mergeCommand));
program
  .command('nodes')
  .description('list the built-in nodes')
  .option('--json', JSON_HELP)
  .action(lazy(async () => (await import('./commands/nodes.ts')).nodesCommand));

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (!(error instanceof InputError) && !isSystemError) throw error;
  const message = reasonOnDisk(error);
  console.error(printable(message));
  const problems =
    error instanceof ProjectError
      ? error.problems
      : [{ severity: 'error', code: 'unreadable', message, file: program.args[1], node: null }];
  if (program.args.includes('--json')) console.log(JSON.stringify({ problems }));
  process.exitCode = 1;
}

await program.parseAsync().catch(fail);
