import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, newPlayer, open, PHONE } from './support.mjs';

const canvasSize = ({ page }) =>
  page.locator('canvas').evaluate((canvas) => [canvas.width, canvas.height]);

test('the language comes from the browser', async () => {
  const player = await open('', { ...PHONE, locale: 'zh-CN' });
  await player.page.getByRole('button', { name: '连连看' }).waitFor();
  assert.equal(await player.page.locator('html').getAttribute('lang'), 'zh-CN');
});

test('the canvas has a pixel for each of the device’s, and follows a resize', async () => {
  const player = await open('?game=gomoku&opponent=human', { ...DESKTOP, deviceScaleFactor: 1.5 });
  assert.deepEqual(await canvasSize(player), [1920, 1080]);
  await player.page.setViewportSize({ width: 400, height: 600 });
  await player.page.waitForFunction(() => document.querySelector('canvas').width === 600);
  await player.tapCell([14, 14]);
  assert.deepEqual((await player.state()).moves, [[14, 14]]);
});

test('the browser’s Back leaves one screen at a time, and then the site', async () => {
  const player = await open('?game=gomoku&opponent=human');
  const { page } = player;
  // Deferred, because the last one unloads the page that it runs in.
  const back = () => page.evaluate(() => void setTimeout(() => history.back(), 50));
  await back();
  await page.waitForFunction(() => window.linkfive.state().game === null);
  await back();
  await player.widget('link').waitFor();
  await Promise.all([page.waitForURL('about:blank'), back()]);
});

test('audio waits for a gesture, recovers from an interruption, and obeys mute', async () => {
  const player = await newPlayer();
  const { page } = player;
  await page.addInitScript(() => {
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
      createOscillator() {
        window.notes++;
        return super.createOscillator();
      }
    };
  });
  await player.goto();
  assert.equal(await page.evaluate(() => typeof window.audio), 'undefined');
  await player.tap('help');
  assert.ok((await page.evaluate(() => window.notes)) > 0);
  await page.evaluate(() => window.audio.suspend());
  await player.tap('back');
  await page.waitForFunction(() => window.audio.state === 'running');

  await player.tap('mute');
  await player.reload();
  await player.tap('help');
  assert.equal(await page.evaluate(() => window.notes), 0);
});

test('exported data carries a game in progress to another browser', async () => {
  const source = await open('?game=gomoku&opponent=human');
  await source.call('pick', [3, 4]);
  while (!(await source.widget('link').count())) {
    await source.page.keyboard.press('Escape');
    await source.nextFrame();
  }
  await source.tap('settings');
  const [download] = await Promise.all([
    source.page.waitForEvent('download'),
    source.tap('export'),
  ]);

  const target = await open();
  await target.tap('settings');
  const [chooser] = await Promise.all([
    target.page.waitForEvent('filechooser'),
    target.tap('import'),
  ]);
  await chooser.setFiles(await download.path());
  await target.tap('confirm');
  await target.goto('?game=gomoku&opponent=human');
  assert.deepEqual((await target.state()).moves, [[3, 4]]);
});

test('an idle board with no clock draws no frames', async () => {
  const player = await newPlayer();
  await player.page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      window.lastRequest = performance.now();
      return request(callback);
    };
  });
  for (const query of ['?game=link&mode=zen', '?game=gomoku']) {
    await player.goto(query);
    const idle = () => performance.now() - window.lastRequest > 1500;
    await player.page.waitForFunction(idle, null, { polling: 200 });
  }
});
