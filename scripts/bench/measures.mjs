/**
 * @typedef {{ name: string, value: number, limit: number, unit: string }} Figure
 * @typedef {import('playwright-core').Page} Page
 * @typedef {(query: string, conditions?: { slowCpu?: boolean, slowNetwork?: boolean }) =>
 *   Promise<{ page: Page, devtools: import('playwright-core').CDPSession }>} Open
 *   opens the site in a fresh profile, and waits until it is playable
 * @typedef {(open: Open) => Promise<Figure[]>} Measure
 */

const POLLING = { polling: 200, timeout: 120_000 };

/**
 * @param {number[]} values
 * @param {number} share
 */
function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

/** @type {Measure} */
export async function loading(open) {
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    const { page } = await open('?game=link', { slowCpu: true, slowNetwork: true });
    times.push(await page.evaluate(() => probe.playableAt));
  }
  const name = 'Playable on a slow network and CPU, median of 5';
  return [{ name, value: percentile(times, 0.5), limit: 2000, unit: 'ms' }];
}

/**
 * Taps every pair as fast as the page takes them, so that paths, bursts and slides overlap.
 * @param {Page} page
 */
async function clearByTaps(page) {
  const nextPair = () => linkfive.findPair()?.map((cell) => linkfive.cellCenter(cell));
  const playing = () => Object(linkfive.state()).status === 'playing';
  while (await page.evaluate(playing)) {
    for (const { x, y } of (await page.evaluate(nextPair)) ?? []) await page.touchscreen.tap(x, y);
  }
}

/**
 * A whole sliding board, from the deal to the end of the celebration.
 * @type {Measure}
 */
export async function animation(open) {
  const { page } = await open('?game=link&rows=10&cols=8&movement=down&seed=1', { slowCpu: true });
  await clearByTaps(page);
  await page.waitForTimeout(3000);
  const { frames, taps } = await page.evaluate(() => ({ frames: probe.frames, taps: probe.taps }));
  return [
    {
      name: `Script per frame, 99th percentile of ${frames.length}, slow CPU`,
      value: percentile(frames, 0.99),
      limit: 8,
      unit: 'ms',
    },
    {
      name: `Taps not answered in the next frame, of ${taps.length}, slow CPU`,
      value: taps.filter((answered) => !answered).length,
      limit: 0,
      unit: 'taps',
    },
  ];
}

/**
 * Four moves of the top level, the engine's start included.
 * @type {Measure}
 */
export async function thinking(open) {
  const { page } = await open('?game=gomoku&opponent=8', { slowCpu: true });
  await page.waitForTimeout(1000);
  await page.evaluate(() => probe.longTasks.splice(0));
  for (let turn = 1; turn <= 4; turn++) {
    await page.evaluate((row) => {
      const { grid } = Object(linkfive.state());
      linkfive.pick([row, grid[row].indexOf(0, 6)]);
    }, 5 + turn);
    const answered = (/** @type {number} */ count) =>
      Object(linkfive.state()).moves.length >= count;
    await page.waitForFunction(answered, turn * 2, POLLING);
  }
  const value = await page.evaluate(() => probe.longTasks.length);
  return [
    { name: 'Tasks over 50 ms while the engine thinks, slow CPU', value, limit: 0, unit: 'tasks' },
  ];
}

/** @type {Measure} */
export async function idling(open) {
  let value = 0;
  for (const query of ['?game=link&mode=zen', '?game=gomoku']) {
    const { page } = await open(query);
    await page.waitForTimeout(3000);
    await page.evaluate(() => probe.frames.splice(0));
    await page.waitForTimeout(3000);
    value += await page.evaluate(() => probe.frames.length);
  }
  return [
    { name: 'Frames on idle untimed boards, 3 s of each game', value, limit: 0, unit: 'frames' },
  ];
}

/**
 * Runs in the page: plays whole games through the API, with some frames drawn in each.
 * @param {number} count
 */
async function playGames(count) {
  for (let game = 0; game < count; game++) {
    linkfive.restart();
    for (let move = 0; ; move++) {
      const state = linkfive.state();
      if (state.game === null || state.status !== 'playing') break;
      if (state.game === 'gomoku') linkfive.pick([move % 2, move >> 1]);
      else linkfive.findPair()?.forEach(linkfive.pick);
      if (move % 10 === 0) await new Promise(requestAnimationFrame);
    }
    await new Promise(requestAnimationFrame);
  }
  probe.frames.length = 0;
}

/**
 * The first 50 games warm up the caches and the compiler, and fill the lists of past games.
 * @type {Measure}
 */
export async function memory(open) {
  const figures = [];
  const games = { Lianliankan: '?game=link', Gomoku: '?game=gomoku&opponent=human' };
  for (const [game, query] of Object.entries(games)) {
    const { page, devtools } = await open(query);
    /** @param {number} count */
    const bytesAfter = async (count) => {
      await page.evaluate(playGames, count);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      return usedSize + (await page.evaluate(() => probe.memory?.buffer.byteLength ?? Number.NaN));
    };
    const before = await bytesAfter(50);
    const value = ((await bytesAfter(100)) - before) / 1000;
    figures.push({
      name: `Heap and wasm growth over 100 games of ${game}`,
      value,
      limit: 200,
      unit: 'KB',
    });
  }
  return figures;
}
