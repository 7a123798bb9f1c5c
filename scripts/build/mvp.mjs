// WeChat on iOS rejects the wasm features that Rust turns on by default, so every module but
// the browsers' SIMD engine is lowered to the first version of WebAssembly, the MVP.
import { Failure } from '../process.mjs';
import { readWithoutPanics } from './panics.mjs';
import { ENTRY_PATTERN } from './split/reach.mjs';

/** The prebuilt standard library uses these instructions whatever the compiler flags. */
const LOWERING = [
  'llvm-memory-copy-fill-lowering',
  'llvm-nontrapping-fptoint-lowering',
  'signext-lowering',
];

/**
 * Optimises a module with Binaryen, the library behind wasm-opt. Its functions keep their names.
 * @param {Uint8Array} wasm
 * @param {'size' | 'speed'} goal
 * @param {boolean} simd if not, the module is lowered to the MVP
 */
export async function optimise(wasm, goal, simd) {
  const { default: binaryen } = await import('binaryen');
  const { Features } = binaryen;
  const module = readWithoutPanics(binaryen, wasm);
  const bulkMemory = Features.BulkMemory | Features.BulkMemoryOpt;
  module.setFeatures(
    bulkMemory | Features.NontrappingFPToInt | Features.SignExt | (simd ? Features.SIMD128 : 0),
  );
  // iOS lists exported globals as unsupported, and the glue does not read these.
  module.removeExport('__abort_handler');
  module.removeExport('__instance_terminated');
  module.runPasses([...(simd ? [] : LOWERING), 'strip-producers']);
  if (!simd) module.setFeatures(Features.MVP);
  binaryen.setOptimizeLevel(goal === 'speed' ? 3 : 2);
  binaryen.setShrinkLevel(goal === 'speed' ? 0 : 2);
  // Rust keeps its stack in the first megabyte, and never reaches the bottom of it.
  binaryen.setLowMemoryUnused(true);
  binaryen.setDebugInfo(true);
  binaryen.setPassArgument('no-inline', ENTRY_PATTERN);
  module.runPasses(['no-inline']);
  // A function that has swallowed many others has more locals and longer offsets, and compresses worse.
  binaryen.setOneCallerInlineMaxSize(goal === 'size' ? 30 : -1);
  module.optimize();
  // Related functions end up side by side, where they compress better.
  if (goal === 'size') module.runPasses(['reorder-functions-by-name']);
  const optimised = module.emitBinary();
  module.dispose();
  return optimised;
}

/**
 * Fails unless a module is valid with every later feature switched off.
 * @param {Uint8Array} wasm
 * @param {string} name
 */
export async function assertMvp(wasm, name) {
  const { default: binaryen } = await import('binaryen');
  const module = binaryen.readBinary(wasm);
  module.setFeatures(binaryen.Features.MVP);
  const valid = module.validate();
  const exportsGlobal = Array.from({ length: module.getNumExports() }).some(
    (_, i) => binaryen.getExportInfo(module.getExportByIndex(i)).kind === binaryen.ExternalGlobal,
  );
  module.dispose();
  if (!valid) throw new Failure(`${name} uses wasm features beyond the MVP.`);
  if (exportsGlobal) throw new Failure(`${name} exports a global, which WeChat on iOS may refuse.`);
}
