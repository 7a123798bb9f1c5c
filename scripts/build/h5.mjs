import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { H5_ZIP, WEB } from '../paths.mjs';
import { listFiles, write } from './files.mjs';

/** Portals refuse file types they do not know, and have no use for the library's entry. */
const LEFT_OUT = ['linkfive.js', 'linkfive.d.ts'];
/** A fixed date makes the same game the same archive. */
const DATE = '2020-01-01T12:00:00';

/** Zips dist/web for a game portal. Call it before the site gets its service worker. */
export function buildH5() {
  const names = listFiles(WEB).filter((name) => !LEFT_OUT.includes(name));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(WEB, name))]));
  write(H5_ZIP, zipSync(files, { level: 9, mtime: DATE }));
}
