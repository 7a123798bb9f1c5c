// The usual way to list Lianliankan's legal pairs, as the baseline: compare every cell with every
// later one, and for equal tiles try each row and each column as the path's middle segment.

/**
 * The grid inside a ring of empty cells.
 * @param {number[][]} grid
 */
export function withRing(grid) {
  const inner = grid.map((row) => [0, ...row, 0]);
  const edge = (inner[0] ?? []).map(() => 0);
  return [edge, ...inner, [...edge]];
}

/**
 * Whether the straight segment between two cells is empty, its ends aside.
 * @param {number[][]} grid
 * @param {number} r1
 * @param {number} c1
 * @param {number} r2
 * @param {number} c2
 */
function isOpen(grid, r1, c1, r2, c2) {
  if (r1 === r2) {
    for (let c = Math.min(c1, c2) + 1; c < Math.max(c1, c2); c++) if (grid[r1]?.[c]) return false;
  } else {
    for (let r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) if (grid[r]?.[c1]) return false;
  }
  return true;
}

/**
 * Whether a leg runs from a tile to a corner, which is empty unless it is the tile itself.
 * @param {number[][]} grid
 * @param {number} row
 * @param {number} col
 * @param {number} r
 * @param {number} c
 */
function hasLeg(grid, row, col, r, c) {
  return (r === row && c === col) || (!grid[r]?.[c] && isOpen(grid, row, col, r, c));
}

/**
 * @param {number[][]} grid
 * @param {number} r1
 * @param {number} c1
 * @param {number} r2
 * @param {number} c2
 */
function links(grid, r1, c1, r2, c2) {
  for (let r = 0; r < grid.length; r++) {
    if (hasLeg(grid, r1, c1, r, c1) && hasLeg(grid, r2, c2, r, c2) && isOpen(grid, r, c1, r, c2))
      return true;
  }
  for (let c = 0; c < (grid[0]?.length ?? 0); c++) {
    if (hasLeg(grid, r1, c1, r1, c) && hasLeg(grid, r2, c2, r2, c) && isOpen(grid, r1, c, r2, c))
      return true;
  }
  return false;
}

/**
 * Every legal pair of a grid from {@link withRing}.
 * @param {number[][]} grid
 */
export function findPairs(grid) {
  const cols = grid[0]?.length ?? 0;
  const pairs = [];
  for (let a = 0; a < grid.length * cols; a++) {
    const r1 = Math.floor(a / cols);
    const kind = grid[r1]?.[a % cols] ?? 0;
    if (kind <= 0) continue;
    for (let b = a + 1; b < grid.length * cols; b++) {
      const r2 = Math.floor(b / cols);
      if (grid[r2]?.[b % cols] === kind && links(grid, r1, a % cols, r2, b % cols))
        pairs.push([a, b]);
    }
  }
  return pairs;
}
