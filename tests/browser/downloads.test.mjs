// What a visit downloads, and when.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { enforceBudgets, firstLoadFiles } from '../../scripts/build/budgets.mjs';
import { filesOf, gameFiles } from '../../scripts/build/parts.mjs';
import { removePair, tilesLeft, until } from '../play.mjs';
import { SMALL_QUERY, site } from './hosts.mjs';
import { newPlayer, open, PHONE } from './support.mjs';

/** A site, and the name of each file that has been asked of it. */
async function watchedSite(t) {
  const asked = [];
  const headers = (path) => {
    // A browser asks for the icon again with each history entry, and is told that it has not changed.
    if (path !== 'icon.svg') asked.push(path);
    return {};
  };
  return { url: await site(t, { headers }), asked };
}

const WAYS = {
  link: { query: '?game=link', taps: [] },
  gomoku: { query: '?game=gomoku&opponent=human', taps: [] },
  linkByMenu: { query: '', taps: ['link', 'classic'] },
  gomokuByMenu: { query: '', taps: ['gomoku', 'play'] },
};

for (const [visit, { query, taps }] of Object.entries(WAYS)) {
  test(`the budget counts exactly the files of the visit "${visit}", each fetched once`, async (t) => {
    const { url, asked } = await watchedSite(t);
    const player = await newPlayer();
    // With these, nothing is fetched ahead however slowly the test runs.
    await player.page.addInitScript(() => {
      Object.defineProperty(navigator, 'connection', { value: { saveData: true } });
      delete Navigator.prototype.serviceWorker;
    });
    await player.goto(url + query);
    for (const name of taps) await player.tap(name);
    await player.widget('board').waitFor();
    await player.page.waitForTimeout(1200);
    const counted = firstLoadFiles(visit, 'en').filter((name) => name !== 'icon.svg');
    assert.deepEqual(asked.sort(), counted.sort());
  });
}

for (const [query, parts] of [
  ['?game=link', ['Link']],
  ['?game=gomoku', ['Gomoku']],
  ['', ['Title']],
  ['?record=h8', []],
  ['?game=constructor', []],
]) {
  test(`the page "${query}" asks for its first code before the game's script has come`, async (t) => {
    const { url, asked } = await watchedSite(t);
    const { page } = await newPlayer();
    await page.route('**/site.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
    await page.goto(url + query, { waitUntil: 'networkidle' });
    assert.deepEqual(asked.filter((name) => name.endsWith('.wasm')).sort(), filesOf(parts).sort());
  });
}

test('a size past its budget fails the build', () => {
  assert.throws(() => enforceBudgets([{ name: 'Engine', bytes: 1001, limit: 1000 }]), /Engine/);
});

test('the rest comes when the player rests, and the offline copy fetches nothing again', async (t) => {
  const { url, asked } = await watchedSite(t);
  const player = await newPlayer({ ...PHONE, serviceWorkers: 'allow' });
  await player.goto(url + SMALL_QUERY);
  await removePair(player);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);

  assert.deepEqual(
    gameFiles().filter(({ name }) => !asked.includes(name)),
    [],
  );
  assert.ok(asked.includes('engine-simd.wasm') && !asked.includes('engine.wasm'));
  // The page has no hash to be known by, so the worker asks whether it has changed.
  const repeated = asked.filter((name, index) => asked.indexOf(name) < index);
  assert.deepEqual(repeated, ['index.html']);
  assert.equal(tilesLeft(await player.state()), 6);

  const keptSections = await player.page.evaluate(async (name) => {
    const core = await WebAssembly.compileStreaming(caches.match(name));
    return WebAssembly.Module.customSections(core, 'packed').length;
  }, gameFiles()[0].name);
  assert.equal(keptSections, 0, 'the core is kept unpacked');
});

test('with no service worker, what was fetched ahead opens with the network gone', async (t) => {
  const { url, asked } = await watchedSite(t);
  const player = await newPlayer();
  await player.goto(`${url}?game=gomoku&opponent=human`);
  const isOfGame = (part) => !['Rules', 'Brand', 'OwnLevels'].includes(part);
  const needed = gameFiles().filter(({ parts }) => parts.some(isOfGame));
  await until(() => needed.every(({ name }) => asked.includes(name)));
  // The art comes after the last part.
  await until(() => asked.some((name) => name.startsWith('art-meadow')));
  await player.page.context().setOffline(true);
  await player.call('pick', [7, 7]);
  await player.tap('more');
  await player.page.getByRole('button', { name: 'Settings' }).press('Enter');
  await player.widget('sound').waitFor();
});

for (const file of ['game-*.wasm', 'lang-*.json', 'network-*.js']) {
  test(`a screen whose ${file} fails says so, and opens on Retry`, async () => {
    const player = await open();
    await player.page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
    await player.tap('settings');
    await player.sees(new RegExp(file.replace('*', '.*')));
    await player.page.unroute(`**/${file}`);
    await player.tap('retry');
    await player.widget('sound').waitFor();
  });
}
