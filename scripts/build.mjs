// `npm run build`: everything in dist/. With `--dev [lite full engine]`, a quick dist/web only.
import { parseArgs } from 'node:util';
import { Failure, main } from './process.mjs';
import { ensurePackages } from './setup/packages.mjs';

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { dev: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length > 0 && !values.dev) throw new Failure('Naming modules needs --dev.');
  ensurePackages();
  const { buildRelease, buildSite } = await import('./build/index.mjs');
  await (values.dev ? buildSite({ dev: true, only: positionals }) : buildRelease());
});
