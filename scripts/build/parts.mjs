// The game's wasm as the files that browsers download. `src/parts.rs` says what a part is.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, ROOT } from '../paths.mjs';
import { Failure } from '../process.mjs';
import { write } from './files.mjs';
import { emitFiles } from './split/emit.mjs';
import { readModule } from './split/module.mjs';
import { pack } from './split/pack.mjs';
import { memoryOf, planFiles } from './split/plan.mjs';
import { CORE, RULES, traceParts } from './split/reach.mjs';

/** The ways to a first board. The files are cut so that these fetch as little as they can. */
export const VISITS = {
  link: { parts: ['Link'], weight: 10_000 },
  gomoku: { parts: ['Gomoku'], weight: 1000 },
  title: { parts: ['Title'], weight: 100 },
  linkByMenu: { parts: ['Title', 'LinkMenu', 'Link'], weight: 1000 },
  gomokuByMenu: { parts: ['Title', 'GomokuMenu', 'Gomoku'], weight: 100 },
};
/** A player who comes back to a saved game, and one who follows a link to the Daily or a level. */
const FURTHER_VISITS = [
  { parts: ['Link', 'Records'], weight: 300 },
  { parts: ['Gomoku', 'Records'], weight: 30 },
  { parts: ['Link', 'Variants'], weight: 30 },
];
/** Their phrases are in a language's first file. */
const FIRST_PARTS = [
  ...new Set(Object.values(VISITS).flatMap(({ parts }) => parts)),
  ...['Records', 'Variants', 'Brand', 'OwnLevels'],
];
/** A language's files, each with the parts whose phrases it has. `more` has those that `first` lacks. */
const PHRASE_FILES = { link: ['Link'], gomoku: ['Gomoku'], first: FIRST_PARTS };
/** These show one game, or none, and ask for what it needs. Any other part may show any board or record. */
const SELF_RELIANT = ['Results', 'Thinking', 'Sharing', 'School', 'Marks', 'Net'];

/**
 * The parts that load whenever this one does, itself included.
 * @param {string} part
 */
function withCompanions(part) {
  if (part === 'OwnLevels') return [part, 'Variants'];
  if (FIRST_PARTS.includes(part)) return [part];
  const boards = SELF_RELIANT.includes(part) ? [] : ['Records', 'Variants', 'Marks'];
  return [...new Set([part, 'Net', ...boards])];
}

export const GAME_FOLDER = join(BUILD, 'wasm', 'game');
const PLAN = join(GAME_FOLDER, 'plan.json');

/**
 * The data that the parts of a language's file can read, from which `lang.mjs` learns their phrases.
 * @param {string} file
 */
export const dataPath = (file) => join(GAME_FOLDER, `${file}.data`);

/** The parts that `src/parts.rs` declares, in its order. */
function declaredParts() {
  const source = readFileSync(join(ROOT, 'src', 'parts.rs'), 'utf8');
  const block = /^parts! \{$(.*?)^\}/ms.exec(source)?.[1] ?? '';
  return block.match(/(?<=^ +)\w+(?=,\r?$)/gm) ?? [];
}

/**
 * @param {Uint8Array[]} files the core's first
 * @param {string[][]} users the parts that need each
 */
function writeFiles(files, users) {
  // Files of two builds must never meet in one memory, whatever a cache holds.
  const id = createHash('sha256').update(Buffer.concat(files)).digest('hex').slice(0, 8);
  const plan = files.map((wasm, index) => {
    const name = `game-${index}-${id}.wasm`;
    write(join(GAME_FOLDER, name), wasm);
    return { name, parts: users[index] };
  });
  write(PLAN, JSON.stringify(plan));
}

/**
 * Leaves the game in one file, which is quick. Its parts are still asked for, and arrive at once.
 * @param {Uint8Array} wasm
 */
export function keepWhole(wasm) {
  for (const file of Object.keys(PHRASE_FILES)) write(dataPath(file), wasm);
  writeFiles([wasm], [[CORE]]);
}

/** Traces what each part uses in the last release build. */
export function traceGame() {
  /** @param {string} name */
  const read = (name) => readModule(readFileSync(join(GAME_FOLDER, name)));
  const finished = read('named.wasm');
  return { finished, uses: traceParts(read('linked.wasm'), finished) };
}

export function splitGame() {
  const { finished, uses } = traceGame();
  const ungated = declaredParts().find((part) => !uses.some((use) => use.part === part));
  if (ungated) throw new Failure(`The wasm has no gate to the part ${ungated}.`);
  const plan = planFiles(finished, uses, [...Object.values(VISITS), ...FURTHER_VISITS]);
  // Later files arrive while the player rests, so they are better compiled as they stream in.
  const awaited = [CORE, ...Object.values(VISITS).flatMap(({ parts }) => parts)];
  const files = emitFiles(finished, plan).map((wasm, file) =>
    plan.files[file]?.some((part) => awaited.includes(part)) ? pack(wasm) : wasm,
  );
  writeFiles(files, plan.files);

  const memory = memoryOf(finished);
  for (const [file, parts] of Object.entries(PHRASE_FILES)) {
    const readers = uses.filter(({ part }) => part === CORE || parts.includes(part));
    const data = readers.flatMap((use) => use.data);
    const pieces = data.map(({ address, size }) => memory.subarray(address, address + size));
    write(dataPath(file), Buffer.concat(pieces));
  }
}

/** @returns {{ name: string, parts: string[] }[]} the core's first */
export const gameFiles = () => JSON.parse(readFileSync(PLAN, 'utf8'));

/**
 * The files that some parts need, with the core.
 * @param {string[]} wanted
 */
export function filesOf(wanted) {
  const needed = gameFiles().filter(({ parts }) =>
    parts.some((part) => part === CORE || wanted.includes(part)),
  );
  return needed.map(({ name }) => name);
}

/** Writes what www imports as `#parts/names` and `#parts/files`. */
export function writePartLists() {
  const parts = declaredParts();
  const loads = Object.fromEntries(parts.map((part) => [part, withCompanions(part)]));
  const folder = join(BUILD, 'parts');
  write(join(folder, 'names.js'), `export const LOADS = ${JSON.stringify(loads)};\n`);
  write(
    join(folder, 'names.d.ts'),
    `export type Part = ${parts.map((part) => `'${part}'`).join(' | ')};
/** What each part loads, itself included. */
export const LOADS: Record<Part, Part[]>;
`,
  );

  const files = gameFiles();
  // Each address is a literal, because bundlers copy only those.
  const urls = files.map(({ name }) => `() => new URL('./${name}', import.meta.url)`);
  /** @param {string} part */
  const numbersOf = (part) =>
    files.flatMap(({ parts }, index) => (index > 0 && parts.includes(part) ? index : []));
  const numbers = Object.fromEntries([...parts, RULES].map((part) => [part, numbersOf(part)]));
  write(
    join(folder, 'files.js'),
    `export const FILES = [${urls.join(', ')}];
export const FILES_OF = ${JSON.stringify(numbers)};
`,
  );
  write(
    join(folder, 'files.d.ts'),
    `/** The core's first. */
export const FILES: (() => URL)[];
export const FILES_OF: Record<import('./names.js').Part | '${RULES}', number[]>;
`,
  );
}
