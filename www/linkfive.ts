// The package's entry. Importing it touches no DOM, so it also loads in Node.
import { loadFull } from './browser/modules.ts';
import { mountHost } from './browser/mount.ts';
import type { App } from './core/app.ts';

/** Puts a game in `host`. Resolves when it is playable. */
export async function mount(host: HTMLElement, options?: object): Promise<App> {
  return (await mountHost(host, options)).app;
}

/** The rules of both games as pure functions. */
export async function loadRules() {
  const { findPath, findPairs, remove, deal, shuffle, judge, forbidden, readRecord } =
    await loadFull();
  return { findPath, findPairs, remove, deal, shuffle, judge, forbidden, readRecord };
}
