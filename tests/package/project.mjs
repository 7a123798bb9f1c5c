// A user's own project, outside the checkout.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { write } from '../../scripts/build/files.mjs';
import { ROOT } from '../../scripts/paths.mjs';
import { executable, isFile, npmCommand, WINDOWS } from '../../scripts/process.mjs';

const folders = [];
after(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'linkfive package ')));
  return folders.at(-1);
}

/** `npm test` describes this project in the environment, which would mislead an npm run elsewhere. */
export const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|config_local)|NODE_TEST)/.test(name),
  ),
);

export const NO_RUST = {
  ...USER_ENV,
  PATH: process.env.PATH.split(delimiter)
    .filter(
      (folder) =>
        !isFile(join(folder, executable('cargo'))) || isFile(join(folder, executable('node'))),
    )
    .join(delimiter),
};

export async function sh(cwd, [program, args], env = USER_ENV) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 24 });
  return stdout;
}

export async function projectWith(source, env) {
  const project = temporaryFolder();
  write(join(project, 'package.json'), '{ "name": "site", "private": true, "type": "module" }');
  await sh(project, npmCommand(['install', '--no-audit', '--no-fund', source]), env);
  return project;
}

/** The URL of a repository that holds the working tree as it is now. */
export async function repositoryUrl() {
  const repository = mkdtempSync(join(tmpdir(), 'linkfive-git-'));
  folders.push(repository);
  const listing = await sh(ROOT, [
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
  ]);
  for (const path of listing.split('\0').filter((name) => isFile(join(ROOT, name)))) {
    cpSync(join(ROOT, path), join(repository, path));
  }
  const author = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => sh(repository, ['git', [...author.flatMap((a) => ['-c', a]), ...args]]);
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Snapshot');
  return pathToFileURL(repository).href;
}

/** Runs `npx linkfive` until the test ends, and returns the address that it prints. */
export async function npxLinkfive(t, project) {
  const command = npmCommand(['exec', '--no', '--', 'linkfive', '--port', '0']);
  const stdio = ['ignore', 'pipe', 'inherit'];
  const npx = spawn(...command, { cwd: project, env: NO_RUST, stdio, detached: !WINDOWS });
  // npm starts the server through a shell, so the whole group has to go.
  t.after(() =>
    WINDOWS ? sh(project, ['taskkill', ['/t', '/f', '/pid', npx.pid]]) : process.kill(-npx.pid),
  );
  const [line] = await Promise.race([once(npx.stdout, 'data'), once(npx, 'exit')]);
  return /http:\S+/.exec(line)[0];
}

/** Deals a board with the installed package in Node, and plays its solution. Returns the tiles left. */
export async function solveInNode(project) {
  const script = `import { loadRules } from 'linkfive';
    const rules = await loadRules();
    let { grid, solution } = rules.deal({ seed: 7 });
    const count = () => grid.flat().filter(Boolean).length;
    const dealt = count();
    for (const pair of solution) grid = rules.remove(grid, ...pair);
    console.log(dealt, count());`;
  const output = await sh(
    project,
    [process.execPath, ['--input-type=module', '-e', script]],
    NO_RUST,
  );
  return output.trim().split(' ').map(Number);
}
