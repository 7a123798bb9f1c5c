// The only screens that are not the core's, because they show when it is not running.
import { create } from './dom.ts';

const WORDS = {
  loading: ['加载中…', 'Loading…'],
  failed: ['游戏没能启动', 'The game could not start'],
  crashed: ['出了点问题，存档完好', 'Something went wrong. Your saves are safe'],
  retry: ['重试', 'Retry'],
  reopen: ['回到游戏', 'Back to the game'],
} as const;

export interface Notice {
  title: keyof typeof WORDS;
  detail?: string;
  action?: [label: keyof typeof WORDS, run: () => void];
  /** The browser's language by default. */
  lang?: unknown;
}

/** Covers `parent`, which must be positioned. Remove the element to take the notice away. */
export function showNotice(
  parent: ParentNode,
  { title, detail, action, lang }: Notice,
): HTMLElement {
  const column = /^zh/i.test(String(lang ?? navigator.language)) ? 0 : 1;
  const notice = create(
    'div',
    parent,
    'position:absolute;inset:0;display:flex;flex-direction:column;gap:16px;align-items:center;' +
      'justify-content:center;padding:24px;overflow:auto;background:#fff4dc;color:#3b2440;' +
      'font:bold 20px/1.4 system-ui,sans-serif;text-align:center',
  );
  notice.setAttribute('role', action ? 'alert' : 'status');
  create('div', notice).textContent = WORDS[title][column];
  if (detail) {
    const style =
      'font:15px/1.5 system-ui,sans-serif;max-width:36em;overflow-wrap:anywhere;user-select:text';
    create('div', notice, style).textContent = detail;
  }
  if (action) {
    const button = create(
      'button',
      notice,
      'font:inherit;color:inherit;min-height:52px;padding:0 32px;cursor:pointer;background:#ffc233;' +
        'border:2px solid;border-bottom-width:5px;border-radius:16px',
    );
    button.textContent = WORDS[action[0]][column];
    button.onclick = action[1];
  }
  return notice;
}
