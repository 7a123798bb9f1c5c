// A site's own leaderboard. A real site would send each entry to its server instead.
const KEY = 'example-leaderboard';
const PLACES = 10;

/** @typedef {{ name: string, score: number }} Entry */

/** @returns {Entry[]} */
function load() {
  return JSON.parse(localStorage.getItem(KEY) ?? '[]');
}

/** @param {Entry[]} entries */
function show(entries) {
  const rows = entries.map(({ name, score }) =>
    Object.assign(document.createElement('li'), { textContent: `${name}: ${score}` }),
  );
  document.getElementById('leaderboard')?.replaceChildren(...rows);
}

document.getElementById('shapes')?.addEventListener('end', (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  if (detail.game !== 'link' || detail.autoplayed) return;
  const name = /** @type {HTMLInputElement} */ (document.getElementById('player')).value;
  const entries = [...load(), { name, score: detail.score }].sort((a, b) => b.score - a.score);
  localStorage.setItem(KEY, JSON.stringify(entries.slice(0, PLACES)));
  show(load());
});
show(load());
