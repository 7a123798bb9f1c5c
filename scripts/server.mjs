import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Failure } from './process.mjs';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * @typedef {object} ServeOptions
 * @property {string} root the folder to serve
 * @property {number} [port] by default, any free one
 * @property {string} [base] the sub-path it appears under, with both slashes: `/games/five/`
 * @property {(path: string) => Record<string, string>} [headers] extra ones, in lower case
 * @property {Record<string, string>} [pages] texts served as if they were files, by relative path
 * @property {boolean} [gzip] compress, as a real host does
 */

/**
 * The path under the root that a URL names, or null if it is outside, hidden or malformed.
 * @param {string} pathname
 * @param {string} base
 */
function relativePath(pathname, base) {
  try {
    const path = decodeURIComponent(pathname);
    if (!path.startsWith(base) || /\/\.|[\\:\0]/.test(path)) return null;
    return path.slice(base.length) + (path.endsWith('/') ? 'index.html' : '');
  } catch {
    return null;
  }
}

/**
 * @param {ServeOptions} options
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 */
async function respond({ root, base = '/', headers, pages = {}, gzip }, request, response) {
  const { pathname, search } = new URL(`http://localhost${request.url}`);
  const path = relativePath(pathname, base);
  if (path === null) throw new Error('outside the site');
  const page = Object.hasOwn(pages, path) ? pages[path] : undefined;
  if (page === undefined && (await stat(join(root, path))).isDirectory()) {
    response.writeHead(301, { location: `./${pathname.split('/').pop()}/${search}` }).end();
    return;
  }
  const body = page ?? (await readFile(join(root, path)));
  response.writeHead(200, {
    'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
    'cache-control': 'no-cache',
    ...(gzip && { 'content-encoding': 'gzip' }),
    ...headers?.(path),
  });
  response.end(gzip ? gzipSync(body) : body);
}

/**
 * Serves a folder on the loopback address.
 * @param {ServeOptions} options
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serve(options) {
  const server = createServer((request, response) => {
    respond(options, request, response).catch(() => response.writeHead(404).end('Not found'));
  });
  await new Promise((resolve, reject) => {
    server.once('error', reject).listen(options.port ?? 0, '127.0.0.1', () => resolve(undefined));
  });
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://localhost:${port}${options.base ?? '/'}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

/**
 * Reads a port number as a user typed it.
 * @param {string} text
 */
export function parsePort(text = process.env.PORT || '8080') {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Failure(`The port must be a number from 0 to 65535, not "${text}".`);
}

/**
 * Serves the game until the process is stopped.
 * @param {string} root
 * @param {number} port
 */
export async function serveGame(root, port) {
  // As on a public host, a page on another origin may embed the game.
  const headers = () => ({ 'access-control-allow-origin': '*' });
  const { url } = await serve({ root, port, headers }).catch((error) => {
    const why = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
    throw new Failure(`Cannot serve on port ${port}: ${why}. Set PORT to another.`);
  });
  console.log(`Linkfive is at ${url} (Ctrl+C stops it)`);
}
