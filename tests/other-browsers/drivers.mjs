// Firefox and WebKit through WebDriver: goto, evaluate, click, screenshot and close.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CACHE } from '../../scripts/paths.mjs';
import { executable, isFile, run, which } from '../../scripts/process.mjs';
import { serve } from '../../scripts/server.mjs';
import { tryAptInstall, tryCondaInstall } from '../../scripts/setup/installers.mjs';

const SIZE = { width: 900, height: 800 };

function program(name, debianPackage) {
  if (!which(name)) tryAptInstall([debianPackage]);
  if (!which(name)) throw new Error(`${name} is not on PATH. Debian has it in ${debianPackage}.`);
  return which(name);
}

function geckodriver() {
  const prefix = join(CACHE, 'geckodriver');
  const path = which('geckodriver') ?? join(prefix, 'bin', executable('geckodriver'));
  if (!isFile(path) && !tryCondaInstall(prefix, ['geckodriver'])) {
    run('cargo', ['install', 'geckodriver', '--root', prefix]);
  }
  return path;
}

async function freePort() {
  const probe = await serve({ root: '.' });
  await probe.close();
  return new URL(probe.url).port;
}

/** WebKitGTK has no headless mode, so it gets a virtual screen. */
async function startScreen() {
  const args = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'];
  const server = spawn(program('Xvfb', 'xvfb'), args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  return { server, display: `:${String(number).trim()}` };
}

async function command(method, url, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

async function startSession(address, alwaysMatch) {
  for (let tries = 0; tries < 100; tries++) {
    if (await command('GET', `${address}/status`).catch(() => null)) break;
    await sleep(100);
  }
  const { sessionId } = await command('POST', `${address}/session`, {
    capabilities: { alwaysMatch },
  });
  return `${address}/session/${sessionId}`;
}

async function open(driverPath, capabilities, screen) {
  const port = await freePort();
  const env = { ...process.env, ...(screen && { DISPLAY: screen.display, GDK_BACKEND: 'x11' }) };
  const driver = spawn(driverPath, [`--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => [driver, screen?.server].map((child) => child?.kill());
  const session = await startSession(`http://127.0.0.1:${port}`, capabilities).catch((error) => {
    stop();
    throw error;
  });
  const post = (path, body) => command('POST', session + path, body);
  await post('/window/rect', SIZE);
  return {
    goto: (url) => post('/url', { url }),
    evaluate: (script, argument = null) =>
      post('/execute/sync', { script: `return (${script})(arguments[0])`, args: [argument] }),
    click({ x, y }) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () => Buffer.from(await command('GET', `${session}/screenshot`), 'base64'),
    close: () => command('DELETE', session).finally(stop),
  };
}

export function openFirefox() {
  const binary = which('firefox') ?? program('firefox-esr', 'firefox-esr');
  return open(geckodriver(), { 'moz:firefoxOptions': { binary, args: ['-headless'] } });
}

export async function openWebKit() {
  return open(program('WebKitWebDriver', 'webkit2gtk-driver'), {}, await startScreen());
}
