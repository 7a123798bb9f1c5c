import { Resvg } from '@resvg/resvg-js';

/**
 * @param {string | Buffer} svg a picture with no text
 * @param {number} [width] by default, its own
 */
export function toPng(svg, width) {
  /** @type {import('@resvg/resvg-js').ResvgRenderOptions['fitTo']} */
  const fitTo = width ? { mode: 'width', value: width } : { mode: 'original' };
  return new Resvg(svg, { fitTo, font: { loadSystemFonts: false } }).render().asPng();
}
