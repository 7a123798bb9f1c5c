import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.mjs';
import { fingerprint, listFiles, write } from './files.mjs';
import { toPng } from './png.mjs';

const ICON_SIZES = [192, 512];
const MANIFEST = {
  name: 'Linkfive 连连看 · 五子棋',
  short_name: 'Linkfive',
  description: '连连看和五子棋 · Lianliankan and Gomoku',
  start_url: './',
  display: 'standalone',
  background_color: '#fff4dc',
  theme_color: '#fff4dc',
  categories: ['games'],
  icons: ICON_SIZES.flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  ),
};

/**
 * Makes a built site installable and playable offline.
 * @param {string} site
 * @param {boolean} dev
 */
export async function addOffline(site, dev) {
  const icon = readFileSync(join(site, 'icon.svg'));
  for (const size of ICON_SIZES) write(join(site, `icon-${size}.png`), toPng(icon, size));
  write(join(site, 'manifest.webmanifest'), JSON.stringify(MANIFEST));

  const names = listFiles(site);
  const id = fingerprint(
    '',
    names.map((name) => join(site, name)),
  );
  const page = join(site, 'index.html');
  const links = `<link rel="manifest" href="manifest.webmanifest" data-build="${id}">
<link rel="apple-touch-icon" href="icon-192.png">`;
  write(page, readFileSync(page, 'utf8').replace('</head>', `${links}\n</head>`));

  /** @param {string} name */
  const integrity = (name) =>
    `sha256-${createHash('sha256')
      .update(readFileSync(join(site, name)))
      .digest('base64')}`;
  const needed = names.filter((name) => !/\.(html|txt|ts)$/.test(name));
  const files = Object.fromEntries(needed.map((name) => [name, integrity(name)]));
  await bundle(dev, {
    entryPoints: ['www/offline/service-worker.ts'],
    outfile: join(site, 'sw.js'),
    define: { BUILD: JSON.stringify({ id, files }) },
  });
}
