import type { App } from '../api.d.ts';
import { createApp } from '../core/app.ts';
import type { Page } from '../core/messages.ts';
import { LINK_PARAMETERS } from '../core/query.ts';
import { BrowserHost } from './host.ts';
import { showNotice } from './notice.ts';

let pageLinkTaken = false;

/** Shared links lead to the page that made them, where the first game to mount opens them. */
function takePageLink(): Record<string, string> {
  const query = new URLSearchParams(pageLinkTaken ? '' : location.search);
  pageLinkTaken = true;
  return Object.fromEntries([...query].filter(([name]) => LINK_PARAMETERS.includes(name)));
}

/** `mount`, with the host that the stand-alone site also needs. */
export async function mountHost(
  element: HTMLElement,
  options: object = {},
  onPage?: (page: Page) => void,
): Promise<{ app: App; host: BrowserHost }> {
  if (element?.nodeType !== Node.ELEMENT_NODE) throw new Error('host must be an element');
  if (typeof options !== 'object' || Array.isArray(options))
    throw new Error('options must be an object');
  const allOptions: Record<string, unknown> = { ...takePageLink(), ...options };
  const host = new BrowserHost(element, allOptions, onPage);
  const app = createApp(
    host.runner,
    (point) => host.stage.toClient(point),
    () => host.release(),
  );
  const loading = showNotice(host.stage.overlay, { title: 'loading', lang: allOptions.lang });
  try {
    await host.runner.start();
  } catch (error) {
    app.destroy();
    throw error;
  }
  loading.remove();
  return { app, host };
}
