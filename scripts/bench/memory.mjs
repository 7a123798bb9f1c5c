// Whether the page grows from game to game, and how often it writes.

const GAMES = { Lianliankan: '?game=link', Gomoku: '?game=gomoku&opponent=human' };
/** The length of the list of past games. */
const KEPT_GAMES = 200;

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
  probe.clear();
}

/**
 * The first games warm up the caches and the compiler, and fill the list of past games.
 * @type {import('./lab.mjs').Measure}
 */
export async function* memory(lab) {
  for (const [game, query] of Object.entries(GAMES)) {
    const { page, devtools } = await lab.open(query);
    /** @param {number} count */
    const bytesAfter = async (count) => {
      await page.evaluate(playGames, count);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      return usedSize + (await page.evaluate(() => probe.memory?.buffer.byteLength ?? Number.NaN));
    };
    const before = await bytesAfter(KEPT_GAMES);
    const value = ((await bytesAfter(100)) - before) / 1000;
    yield { name: `${game}: heap and wasm growth over 100 games`, value, limit: 200, unit: 'KB' };
  }
}

/**
 * The first move is left out, because it also notes which game a reload returns to.
 * @type {import('./lab.mjs').Measure}
 */
export async function* writes(lab) {
  const MOVES = 8;
  for (const [game, query] of Object.entries(GAMES)) {
    const { page } = await lab.open(query);
    const count = await page.evaluate(async (moves) => {
      for (let move = 0; move <= moves; move++) {
        if (move === 1) probe.clear();
        if (linkfive.state().game === 'gomoku') linkfive.pick([move, move % 3]);
        else linkfive.findPair()?.forEach(linkfive.pick);
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      return probe.writes;
    }, MOVES);
    yield { name: `${game}: writes for each move`, value: count / MOVES, limit: 1, unit: 'writes' };
  }
}
