import { join } from 'node:path';
import { attempt, Failure, isFile, say, which } from '../process.mjs';
import { tryAptInstall } from './installers.mjs';
import { packageCommand } from './packages.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  join(process.env.PROGRAMFILES ?? '', 'Google/Chrome/Application/chrome.exe'),
  join(process.env['PROGRAMFILES(X86)'] ?? '', 'Microsoft/Edge/Application/msedge.exe'),
];
const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
];

/** The path of a Chromium-based browser, if there is one. `CHROMIUM` overrides the search. */
export async function findBrowser() {
  const chosen = process.env.CHROMIUM;
  if (chosen && !isFile(chosen)) throw new Failure(`CHROMIUM names no file: ${chosen}`);
  const { chromium } = await import('playwright-core');
  const candidates = [chosen, ...NAMES.map(which), ...PLACES, chromium.executablePath()];
  return candidates.find((path) => path && isFile(path));
}

export async function ensureBrowser() {
  if (!(await findBrowser()) && !tryAptInstall(['chromium', 'fonts-noto-cjk'])) {
    say('Downloading Chromium with Playwright');
    attempt(...packageCommand('playwright-core', 'playwright-core', ['install', 'chromium']));
  }
  const path = await findBrowser();
  if (!path) throw new Failure('Cannot install a browser. Install Chrome, or set CHROMIUM.');
  return path;
}

/**
 * Starts a headless Chromium.
 * @param {string[]} [flags]
 */
export async function launchBrowser(flags = []) {
  const { chromium } = await import('playwright-core');
  const executablePath = await ensureBrowser();
  return chromium.launch({ executablePath, args: [...QUIET_FLAGS, ...flags] });
}
