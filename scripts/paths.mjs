import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** Intermediate files. */
export const BUILD = join(ROOT, 'build');
export const DIST = join(ROOT, 'dist');
export const WEB = join(DIST, 'web');
export const WECHAT = join(DIST, 'wechat');
export const H5_ZIP = join(DIST, 'linkfive-h5.zip');
/** Installed tools live outside the checkout, so that every clone shares them. */
export const CACHE = process.env.LINKFIVE_CACHE ?? join(homedir(), '.cache', 'linkfive');
