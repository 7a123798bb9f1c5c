// `npm start`: installs what is missing, builds, and serves dist/web.
import { WEB } from './paths.mjs';
import { main } from './process.mjs';
import { parsePort, serveGame } from './server.mjs';
import { ensurePackages } from './setup/packages.mjs';

await main(async () => {
  const port = parsePort();
  ensurePackages();
  const { build } = await import('./build/index.mjs');
  await build();
  await serveGame(WEB, port);
});
