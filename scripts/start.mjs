// `npm start`: installs what is missing, builds the site and serves it.
import { WEB } from './paths.mjs';
import { main } from './process.mjs';
import { parsePort, serveGame } from './server.mjs';
import { ensurePackages } from './setup/packages.mjs';

await main(async () => {
  const port = parsePort();
  ensurePackages();
  const { buildSite } = await import('./build/index.mjs');
  await buildSite();
  await serveGame(WEB, port);
});
