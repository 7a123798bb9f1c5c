// The Gomoku search's signature, speed and memory: native, and in both wasm modules. Run `npm run build` first.
import { readFileSync } from 'node:fs';
import { Failure, main, outputOf, say } from '../scripts/process.mjs';
import { ENGINE_MODULES, loadEngine } from './engine/wasm.mjs';

const REQUESTS = readFileSync(new URL('engine/requests.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');
/** The same as in src/bin/bench. */
const DEPTH = 13;
const ROUNDS = 3;
const LEAST_SHARE_OF_NATIVE = 0.6;
const MOST_MEGABYTES = 64;

/** @typedef {{ signature: number, speed: number }} Run */

/** @returns {Run} */
function runNative() {
  const command = ['run', '--quiet', '--release', '--features', 'tools', '--bin', 'bench'];
  const [, signature, speed] =
    /signature (\d+), (\d+)/.exec(outputOf('cargo', command) ?? '') ?? [];
  if (!speed) throw new Failure(`This command failed: cargo ${command.join(' ')}`);
  return { signature: Number(signature), speed: Number(speed) };
}

/**
 * @param {Awaited<ReturnType<typeof loadEngine>>} engine
 * @returns {Run}
 */
function runWasm(engine) {
  const start = performance.now();
  const replies = REQUESTS.map((request) => engine.ask(request, ({ depth }) => depth >= DEPTH));
  const signature = replies.reduce((sum, { nodes }) => sum + nodes, 0);
  return { signature, speed: (1000 * signature) / (performance.now() - start) };
}

/** @param {() => Run} run */
function fastest(run) {
  return Array.from({ length: ROUNDS }, run).reduce((a, b) => (a.speed > b.speed ? a : b));
}

await main(async () => {
  say('Building and running the native bench');
  const native = fastest(runNative);
  console.log(`native       signature ${native.signature}, ${native.speed} nodes/s`);
  const missed = [];
  for (const name of ENGINE_MODULES) {
    const engine = await loadEngine(name, { network: true });
    const { signature, speed } = fastest(() => runWasm(engine));
    const [share, megabytes] = [speed / native.speed, engine.memoryBytes() / 1e6];
    const figures = `${Math.round(speed)} nodes/s, ${Math.round(100 * share)}% of native, ${megabytes.toFixed(1)} MB`;
    console.log(`${name.padEnd(12)} signature ${signature}, ${figures}`);
    if (signature !== native.signature) missed.push(`${name} searches another tree`);
    if (megabytes > MOST_MEGABYTES) missed.push(`${name} uses over ${MOST_MEGABYTES} MB`);
    if (name === 'engine-simd' && share < LEAST_SHARE_OF_NATIVE) missed.push(`${name} is too slow`);
  }
  if (missed.length > 0) throw new Failure(`Missed: ${missed.join('; ')}`);
});
