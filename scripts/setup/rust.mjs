import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CACHE, ROOT } from '../paths.mjs';
import {
  attempt,
  executable,
  Failure,
  isFile,
  outputOf,
  run,
  say,
  WINDOWS,
  which,
} from '../process.mjs';
import { tryCondaInstall } from './installers.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';
/** A version for which conda-forge has both the compiler and the wasm target. */
const CONDA_RUST = '1.96.0';
const CONDA_PREFIX = join(CACHE, `rust-${CONDA_RUST}`);

/** @typedef {{ cargo: string, env: NodeJS.ProcessEnv }} Toolchain */

/** @returns {Toolchain} */
function systemToolchain() {
  const cargo = which('cargo');
  if (!cargo) throw new Failure('Rust is not installed. Get it from https://rustup.rs and retry.');
  return { cargo, env: process.env };
}

/** @returns {Toolchain} */
function condaToolchain() {
  const bin = join(CONDA_PREFIX, WINDOWS ? 'Library/bin' : 'bin');
  const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
  return { cargo: join(bin, executable('cargo')), env };
}

/** @param {Toolchain} toolchain */
function hasWasmTarget({ cargo, env }) {
  const query = ['--print', 'target-libdir', '--target', WASM_TARGET];
  const folder = isFile(cargo) && outputOf('rustc', query, { env });
  return Boolean(folder && existsSync(folder));
}

/**
 * A toolchain that compiles to wasm: the user's own where rustup can complete it.
 * @returns {Toolchain}
 */
export function ensureWasmToolchain() {
  const ready = [systemToolchain(), condaToolchain()].find(hasWasmTarget);
  if (ready) return ready;
  if (which('rustup')) {
    say('Installing the wasm target with rustup');
    attempt('rustup', ['target', 'add', WASM_TARGET]);
    if (hasWasmTarget(systemToolchain())) return systemToolchain();
  }
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  if (!tryCondaInstall(CONDA_PREFIX, packages)) {
    throw new Failure(
      `Cannot install Rust's wasm target. Run "rustup target add ${WASM_TARGET}", or install micromamba and retry.`,
    );
  }
  return condaToolchain();
}

/** The wasm toolchain, with rustfmt and clippy. */
export function ensureLintToolchain() {
  const toolchain = ensureWasmToolchain();
  const { cargo, env } = toolchain;
  if (['fmt', 'clippy'].every((tool) => outputOf(cargo, [tool, '--version'], { env }))) {
    return toolchain;
  }
  say('Installing rustfmt and clippy with rustup');
  run('rustup', ['component', 'add', 'rustfmt', 'clippy']);
  return toolchain;
}

/** The wasm-bindgen program, which must be of exactly the library's version. */
export function ensureWasmBindgen() {
  const lock = readFileSync(join(ROOT, 'Cargo.lock'), 'utf8');
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) throw new Failure('Cargo.lock does not list wasm-bindgen.');
  const prefix = join(CACHE, `wasm-bindgen-${version}`);
  const cached = join(prefix, 'bin', executable('wasm-bindgen'));
  const ready = [cached, 'wasm-bindgen'].find(
    (program) => outputOf(program, ['--version'])?.split(' ')[1] === version,
  );
  if (ready) return ready;
  say(`Building wasm-bindgen ${version} into ${prefix} (once; a few minutes)`);
  // The default features add TLS for the test runner, and with it the need for a C compiler.
  const what = [`wasm-bindgen-cli@${version}`, '--bin', 'wasm-bindgen', '--no-default-features'];
  // Light optimisation shortens the wait, and the tool is still quick.
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: '1' };
  run(systemToolchain().cargo, ['install', ...what, '--root', prefix], { env });
  return cached;
}
