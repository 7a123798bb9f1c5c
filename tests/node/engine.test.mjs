// The two wasm modules and the native engine must search the same tree.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ENGINE_MODULES, loadEngine } from '../../benches/engine/wasm.mjs';

const POSITIONS = readFileSync('benches/engine/requests.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map(JSON.parse);
const NODES = 20_000;

/** The move and its score, from a new game each time. */
function nativeVerdicts(flags) {
  const commands = POSITIONS.flatMap(({ size, rule, toMove, black, white }) => {
    const [own, other] = toMove === 'black' ? [black, white] : [white, black];
    const stones = (cells, owner) => cells.map(([row, col]) => `${col},${row},${owner}`);
    const bits = { freestyle: 0, standard: 1, renju: 4, caro: 9 }[rule];
    return [
      `INFO rule ${bits}`,
      `START ${size}`,
      'BOARD',
      ...stones(own, 1),
      ...stones(other, 2),
      'DONE',
    ];
  });
  const input = [`INFO max_node ${NODES}`, ...commands, 'END'].join('\n');
  const command = [
    'run',
    '--quiet',
    '--features',
    'tools',
    '--bin',
    'pbrain-linkfive',
    '--',
    ...flags,
  ];
  const output = execFileSync('cargo', command, { input, encoding: 'utf8' });
  return Array.from(output.matchAll(/score (-?\d+) .*\r?\n(\d+),(\d+)/g), ([, score, col, row]) =>
    [row, col, score].map(Number),
  );
}

for (const network of [true, false]) {
  test(`SIMD, scalar and native code agree exactly on ${network ? 'the network' : 'patterns'}`, async () => {
    const replies = [];
    for (const name of ENGINE_MODULES) {
      const engine = await loadEngine(name, { network });
      replies.push(
        POSITIONS.map((position) => engine.ask(JSON.stringify({ ...position, nodes: NODES }))),
      );
    }
    const [simd, scalar] = replies;
    assert.deepEqual(simd, scalar);
    assert.ok(simd.every((reply) => reply.withoutNetwork === !network));
    assert.deepEqual(
      simd.map(({ lines: [best] }) => [...best.moves[0], best.score]),
      nativeVerdicts(network ? [] : ['--patterns']),
    );
  });
}
