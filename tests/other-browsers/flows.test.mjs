// The main flows in Firefox and WebKit, with real clicks: `npm run test:browsers`.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { write } from '../../scripts/build/files.mjs';
import { ROOT, WEB } from '../../scripts/paths.mjs';
import { serve } from '../../scripts/server.mjs';
import { clearBoard, exchangeMoves, finishGomoku, removePair, until } from '../play.mjs';
import { openFirefox, openWebKit } from './drivers.mjs';

/** Runs in the page: the middle of a widget's element in the accessibility mirror. */
function widgetCenter(id) {
  const { shadowRoot } = [...document.querySelectorAll('div')].find((div) => div.shadowRoot);
  const box = shadowRoot.querySelector(`[data-widget="${id}"]`)?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

for (const [name, open] of Object.entries({ firefox: openFirefox, webkit: openWebKit })) {
  describe(name, () => {
    let browser;
    let site;
    let host;
    before(async () => {
      const headers = () => ({ 'access-control-allow-origin': '*' });
      site = await serve({ root: WEB, base: '/five/', headers });
      const embedding = `<!doctype html><script type="module" src="${site.url}linkfive.js"></script>
        <link-five game="gomoku" opponent="5" style="height:600px;rotate:5deg"></link-five>
        <script type="module">window.linkfive = await document.querySelector('link-five').ready</script>`;
      host = await serve({ root: WEB, pages: { 'host.html': embedding } });
      browser = await open();
    });
    after(() => Promise.all([browser?.close(), site.close(), host.close()]));

    const player = {
      call: (...args) => browser.evaluate(([method, ...rest]) => linkfive[method](...rest), args),
      tapCell: async (cell) => browser.click(await player.call('cellCenter', cell)),
      tap: async (id) => browser.click(await until(() => browser.evaluate(widgetCenter, id), id)),
      async goto(url) {
        await browser.goto(url);
        await until(() => browser.evaluate(() => Boolean(window.linkfive)));
      },
      async screenshot(what) {
        await sleep(1200);
        write(join(ROOT, 'test-results', `${name}-${what}.png`), await browser.screenshot());
      },
    };

    test('from the menu to a cleared board, across a reload', async () => {
      await player.goto(`${site.url}?lang=zh-CN`);
      await player.screenshot('menu');
      await player.tap('link:0');
      await player.tap('classic:0');
      await until(() => browser.evaluate(widgetCenter, 'board:0'));
      await removePair(player);
      await player.screenshot('link');
      const { grid } = await player.call('state');
      await player.goto(site.url);
      assert.deepEqual((await player.call('state')).grid, grid);
      await player.tap('resume:0');
      await clearBoard(player);
    });

    test('a game of Gomoku against the engine, with an undo', async () => {
      await player.goto(`${site.url}?game=gomoku&opponent=5&lang=en`);
      await exchangeMoves(player);
      await player.tap('undo:0');
      await until(async () => (await player.call('state')).moves.length === 0);
      await finishGomoku(player);
      await player.screenshot('gomoku');
    });

    test('embedded from another origin, with the engine in its worker', async () => {
      await player.goto(`${host.url}host.html`);
      await exchangeMoves(player);
      const fetched = () => performance.getEntriesByType('resource').map((entry) => entry.name);
      assert.ok(!(await browser.evaluate(fetched)).some((url) => /engine[\w-]*\.wasm$/.test(url)));
    });

    test('both games start offline', async () => {
      await player.goto(site.url);
      await until(() => browser.evaluate(() => Boolean(navigator.serviceWorker.controller)));
      await site.close();
      await player.goto(`${site.url}?game=link&mode=zen&tiles=critters`);
      await removePair(player);
      await player.goto(`${site.url}?game=gomoku&opponent=4`);
      await exchangeMoves(player);
    });
  });
}
