// A tile pack is one SVG sprite sheet, so that it costs one request.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { BUILD, ROOT } from '../paths.mjs';
import { Failure } from '../process.mjs';
import { listFiles, write } from './files.mjs';

const COLUMNS = 8;
const CELL = 128;
const EMOJI_NOTICE = '<!-- Fluent Emoji, Copyright (c) Microsoft Corporation, MIT License -->';

/** @typedef {{ attributes: string, body: string }} Picture an `<svg>` element, less its size */

/**
 * @param {string} path
 * @returns {Picture}
 */
function readPicture(path) {
  const text = readFileSync(path, 'utf8').replace(/<!--.*?-->|<title>.*?<\/title>/gs, '');
  const [, attributes, body] = /<svg\b([^>]*)>(.*)<\/svg>/s.exec(text) ?? [];
  if (!attributes?.includes('viewBox') || !body) {
    throw new Failure(`${path} is not an SVG picture with a viewBox.`);
  }
  return { attributes: attributes.replace(/\s(xmlns|width|height)="[^"]*"/g, ''), body };
}

function faces() {
  const folder = join(ROOT, 'img', 'faces');
  const files = listFiles(folder).filter((file) => file.endsWith('.svg'));
  return files.map((file) => readPicture(join(folder, file)));
}

/** @returns {Picture[]} */
function critters() {
  const list = readFileSync(join(ROOT, 'img', 'critters.txt'), 'utf8');
  const emoji = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json');
  return Array.from(list.matchAll(/^[^#\s]+/gm), ([name]) => {
    const icon = emoji.icons[name] ?? emoji.icons[emoji.aliases?.[name]?.parent];
    if (!icon) throw new Failure(`img/critters.txt: Fluent Emoji has no picture "${name}".`);
    const size = `${icon.width ?? emoji.width} ${icon.height ?? emoji.height}`;
    return { attributes: ` viewBox="0 0 ${size}"`, body: icon.body };
  });
}

/**
 * @param {Picture} picture
 * @param {number} index
 */
function cell({ attributes, body }, index) {
  const place = `x="${(index % COLUMNS) * CELL}" y="${Math.floor(index / COLUMNS) * CELL}"`;
  // Two pictures may use the same id, and they now share a document.
  const scoped = body.replace(/\bid="|url\(#|href="#/g, `$&p${index}-`);
  return `<svg ${place} width="${CELL}" height="${CELL}"${attributes}>${scoped}</svg>`;
}

/**
 * @param {Picture[]} pictures
 * @param {string} [notice]
 */
function sheet(pictures, notice = '') {
  const [width, height] = [COLUMNS * CELL, Math.ceil(pictures.length / COLUMNS) * CELL];
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const cells = pictures.map(cell).join('').replace(/\s+/g, ' ').replaceAll('> <', '><');
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${notice}${cells}</svg>`;
}

/** Writes the picture counts that www imports as `#packs`, and returns the sheets by name. */
export function buildPacks() {
  const packs = { faces: faces(), critters: critters() };
  const counts = { faces: packs.faces.length, critters: packs.critters.length };
  write(join(BUILD, 'packs.js'), `export const PACKS = ${JSON.stringify(counts)};\n`);
  write(join(BUILD, 'packs.d.ts'), 'export const PACKS: { faces: number; critters: number };\n');
  return { faces: sheet(packs.faces), critters: sheet(packs.critters, EMOJI_NOTICE) };
}
