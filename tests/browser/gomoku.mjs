// What the Gomoku tests share.
export const TWO_PLAYERS = '?game=gomoku&opponent=human';
/** White never answers Black's open three. */
export const QUICK_WIN = 'h8 h9 i8 i9 j8 a1 k8 g8 l8';

export const cells = (names) =>
  names.split(' ').map((name) => [15 - Number(name.slice(1)), name.charCodeAt(0) - 97]);

export const moves = async (player) => (await player.state()).moves;

export async function pick(player, names) {
  for (const cell of cells(names)) await player.call('pick', cell);
}

/** Asks for a hint, and returns the point's name. */
export async function hint(player) {
  await player.tap('hint');
  const advice = player.page.locator('[data-widget]').getByText(/^Try [a-o]\d+/);
  return /[a-o]\d+/.exec(await advice.first().textContent())[0];
}
