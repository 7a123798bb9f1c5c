// A worker cannot read the code package's files, so the weights are part of the script.
import weights from '../../src/gomoku/engine/network/network.bin';
import type { EngineFiles } from '../engine/protocol.ts';
import { instantiate } from './wasm.ts';

export const ENGINE_FILES: EngineFiles = {
  instantiate: (imports) => instantiate('engine', imports),
  weights: async () => weights,
};
