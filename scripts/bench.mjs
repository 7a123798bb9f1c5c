// `npm run bench`: measures the release build against its budgets, then runs benches/*.mjs.
import { readdirSync } from 'node:fs';
import { cpus, setPriority } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './paths.mjs';
import { attempt, Failure, main, say } from './process.mjs';
import { ensurePackages } from './setup/packages.mjs';

function raisePriority() {
  try {
    setPriority(-15);
  } catch {
    say('Running at normal priority; close other programs for steady figures');
  }
}

await main(async () => {
  const { values } = parseArgs({ options: { 'budgets-only': { type: 'boolean' } } });
  ensurePackages();
  await (await import('./build/index.mjs')).build();
  raisePriority();
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);

  const missed = [];
  for await (const { name, value, limit, unit } of (await import('./bench/index.mjs')).measure()) {
    const met = value <= limit;
    if (!met) missed.push(name);
    const figure = `${Number(value.toFixed(1))} ${unit}`.padStart(12);
    console.log(`${met ? 'met   ' : 'MISSED'} ${name.padEnd(58)}${figure}  (budget ${limit})`);
  }
  const others = values['budgets-only'] ? [] : readdirSync(join(ROOT, 'benches'));
  for (const name of others.filter((file) => file.endsWith('.mjs'))) {
    say(`benches/${name}`);
    if (!attempt(process.execPath, [join('benches', name)])) missed.push(`benches/${name}`);
  }
  if (missed.length > 0) throw new Failure(`Missed: ${missed.join('; ')}`);
});
