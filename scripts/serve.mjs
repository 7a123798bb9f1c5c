#!/usr/bin/env node
// `npx linkfive`: serves the game that is already built.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { WEB } from './paths.mjs';
import { Failure, isFile, main } from './process.mjs';
import { parsePort, serveGame } from './server.mjs';

const USAGE = `Usage: linkfive [--port NUMBER]

Serves the game to this computer only, on the given port, else $PORT, else 8080.`;

await main(async () => {
  const { values } = parseArgs({
    options: { port: { type: 'string', short: 'p' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  const port = parsePort(values.port);
  if (!isFile(join(WEB, 'index.html'))) {
    throw new Failure('The game is not built. Run "npm run build" first.');
  }
  await serveGame(WEB, port);
});
