// Options written as text: a page's query, an element's attributes or a WeChat launch query.

/** What a shared link carries. */
export const LINK_PARAMETERS = ['challenge', 'record'];
const TOP = ['game', 'lang', 'muted', 'storageKey', 'tiles', ...LINK_PARAMETERS];
const LINK = [
  'mode',
  'rows',
  'cols',
  'kinds',
  'perKind',
  'shape',
  'movement',
  'outside',
  'seconds',
  'hints',
  'shuffles',
  'seed',
  'level',
];
const GOMOKU = ['size', 'rule', 'opponent', 'humanPlays', 'opening'];
export const QUERY_NAMES = [...TOP, ...LINK, ...GOMOKU];

const FLAGS = new Map([
  ['', true],
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);
const ALWAYS_TEXT = ['storageKey', ...LINK_PARAMETERS];

/** Text that fits no type stays text, so that the core refuses it by name. */
function parse(name: string, text: string): unknown {
  // HTML lets a flag's value repeat its name, and `lang` be any tag of a language.
  if (name === 'muted' || name === 'outside') return text === name || (FLAGS.get(text) ?? text);
  if (name === 'lang' && /^(zh|en)(-|$)/i.test(text)) return /^zh/i.test(text) ? 'zh-CN' : 'en';
  if (name === 'shape' || (name === 'tiles' && /[,./]/.test(text))) {
    return text.split(',').map((item) => item.trim());
  }
  return !ALWAYS_TEXT.includes(name) && /^-?\d+$/.test(text) ? Number(text) : text;
}

/** `get` returns the text given for a name, if any. */
export function optionsFromQuery(
  get: (name: string) => string | null | undefined,
): Record<string, unknown> {
  const collect = (names: string[]): Record<string, unknown> | undefined => {
    let values: Record<string, unknown> | undefined;
    for (const name of names) {
      const text = get(name);
      if (typeof text === 'string') values = { ...values, [name]: parse(name, text) };
    }
    return values;
  };
  const link = collect(LINK);
  const gomoku = collect(GOMOKU);
  return { ...collect(TOP), ...(link && { link }), ...(gomoku && { gomoku }) };
}
