import { strict } from './strict.mjs';

/**
 * @param {() => void} onNote
 * @param {import('./strict.mjs').Refuse} refuse
 */
export function createWebAudioContext(onNote, refuse) {
  const ignore = () => {};
  const param = () => ({
    setValueAtTime: ignore,
    linearRampToValueAtTime: ignore,
    exponentialRampToValueAtTime: ignore,
  });
  /** @param {object} members */
  const node = (members) =>
    strict('an audio node', { connect: ignore, disconnect: ignore, ...members }, refuse);
  /** @type {(state: string) => () => Promise<void>} */
  const enter = (state) => async () => {
    context.state = state;
  };
  /** @type {Partial<WechatMinigame.WebAudioContext>} */
  const context = {
    state: 'suspended',
    currentTime: 0,
    destination: /** @type {any} */ (node({})),
    resume: enter('running'),
    suspend: enter('suspended'),
    close: enter('closed'),
    createGain: () => node({ gain: param() }),
    createOscillator: () => node({ type: '', frequency: param(), start: onNote, stop: ignore }),
  };
  return strict('the audio context', context, refuse);
}
