// What a host says while the core is not running.

const WORDS = {
  loading: ['加载中…', 'Loading…'],
  failed: ['游戏没能启动', 'The game could not start'],
  crashed: ['出了点问题，存档完好', 'Something went wrong. Your saves are safe'],
  retry: ['重试', 'Retry'],
  toMenu: ['去主菜单', 'Go to the menu'],
  reopen: ['回到游戏', 'Back to the game'],
} as const;

export type NoticeName = keyof typeof WORDS;

export function noticeWords(name: NoticeName, locale: string): string {
  return WORDS[name][/^zh/i.test(locale) ? 0 : 1];
}
