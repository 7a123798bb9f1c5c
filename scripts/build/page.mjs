// The root index.html, made into the page of a self-contained site.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { ROOT } from '../paths.mjs';
import { checkServerUrl } from '../site/server-url.mjs';
import { write } from './files.mjs';
import { filesOf } from './parts.mjs';

/** The part that a page opens with, by the `game` in its query. */
const FIRST_PARTS = [
  { game: 'link', part: 'Link' },
  { game: 'gomoku', part: 'Gomoku' },
  { game: null, part: 'Title' },
];

/** The linkfive-server that the built game plays through, if its builder has named one. */
export function serverUrl() {
  const url = process.env.LINKFIVE_SERVER_URL;
  return url ? checkServerUrl('LINKFIVE_SERVER_URL', url) : '';
}

/**
 * The script must speak even in a browser that is too old for the game.
 * @param {string} source
 * @param {'css' | 'js'} loader
 */
const minified = (source, loader) =>
  transformSync(source, { loader, minify: true, charset: 'utf8', target: 'es5' }).code;

/** @param {string} script the page's own, which preloads these */
function withFirstFiles(script) {
  const core = filesOf([]);
  const files = FIRST_PARTS.flatMap(({ game, part }) =>
    filesOf([part]).flatMap((name) => (core.includes(name) ? [] : { game, name })),
  );
  return script.replace('})([]);', `})(${JSON.stringify(files)});`);
}

/**
 * Writes index.html. Its inline style and script become files, which a strict
 * Content-Security-Policy allows.
 * @param {string} site
 * @param {string[]} chunks what site.js imports; naming them saves a round trip
 */
export function writePage(site, chunks) {
  const preloads = [
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${chunk}">\n`),
    ...filesOf([]).map((name) => `<link rel="preload" href="${name}" as="fetch" crossorigin>\n`),
  ].join('');
  const html = readFileSync(join(ROOT, 'index.html'), 'utf8')
    .replaceAll('dist/web/', '')
    .replace(/(?<=name="linkfive-server" content=")/, serverUrl)
    .replace(/<style>(.*?)<\/style>/s, (_, css) => {
      write(join(site, 'site.css'), minified(css, 'css'));
      return `${preloads}<link rel="stylesheet" href="site.css">`;
    })
    .replace(/<script>(.*?)<\/script>/s, (_, script) => {
      write(join(site, 'status.js'), minified(withFirstFiles(script), 'js'));
      return '<script src="status.js"></script>';
    });
  write(join(site, 'index.html'), html);
}
