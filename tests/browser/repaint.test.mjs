// Frames repaint only what has changed. What they leave must be what one whole frame would paint.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { removePair, tilesLeft } from '../play.mjs';
import { pick, QUICK_WIN, TWO_PLAYERS } from './gomoku.mjs';
import { DESKTOP, newPlayer, PHONE } from './support.mjs';

/** A clipped curve may be shaded a little differently. */
const TOLERANCE = 64;

/** Runs in the page: waits until it has stopped asking for frames, and keeps its pixels. */
async function keepPixels() {
  do await new Promise((wake) => setTimeout(wake, 100));
  while (performance.now() - window.lastRequest < 800);
  const canvas = document.querySelector('canvas');
  window.shots.push(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data);
}

async function assertNoTrace(player, what) {
  await player.page.evaluate(keepPixels);
  // The first frame after the page was hidden is a whole one.
  await player.setHidden(true);
  await player.page.locator('canvas').evaluate((canvas) => canvas.getContext('2d').reset());
  await player.setHidden(false);
  await player.page.evaluate(keepPixels);
  const wrong = await player.page.evaluate((tolerance) => {
    const [patched, whole] = window.shots.splice(0);
    return patched.filter((value, index) => Math.abs(value - whole[index]) > tolerance).length;
  }, TOLERANCE);
  assert.equal(wrong, 0, what);
}

const DEVICES = { phone: { ...PHONE, deviceScaleFactor: 1.3 }, desktop: DESKTOP };
for (const [name, device] of Object.entries(DEVICES)) {
  test(`animations leave no trace on a ${name}`, async () => {
    const player = await newPlayer(device);
    await player.page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.shots = [];
      window.requestAnimationFrame = (callback) => {
        window.lastRequest = performance.now();
        return request(callback);
      };
    });
    await player.goto('?game=link&mode=zen&rows=4&cols=4&kinds=4&movement=inward&seed=1');
    await player.tapCell([0, 0]);
    await player.tapCell([3, 3]);
    for (const tool of ['shuffle', 'hint']) await player.tap(tool);
    await removePair(player);
    await assertNoTrace(player, 'a refusal, a shuffle, a hint and a slide');
    while (tilesLeft(await player.state()) > 0) await removePair(player);
    await assertNoTrace(player, 'the result and its confetti');

    await player.goto(`${TWO_PLAYERS}&lang=zh-CN`);
    await player.tapCell([3, 3]);
    await player.call('undo');
    await pick(player, QUICK_WIN);
    await assertNoTrace(player, 'stones and the winning line');
  });
}
