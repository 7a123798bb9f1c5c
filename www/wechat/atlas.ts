import { PACKS } from '#packs';
import type { Pictures } from '../core/host.ts';

const COLUMNS = 8;

/** A built-in tile pack. WeChat cannot draw SVG, so the build renders each sheet to a PNG. */
export function loadAtlas(name: keyof typeof PACKS): Promise<Pictures> {
  const path = `images/${name}.png`;
  const image = wx.createImage();
  const pictures: Pictures = {
    count: PACKS[name],
    draw(context: CanvasRenderingContext2D, index, ...box): void {
      const side = image.width / COLUMNS;
      const [left, top] = [(index % COLUMNS) * side, Math.floor(index / COLUMNS) * side];
      context.drawImage(image as HTMLImageElement, left, top, side, side, ...box);
    },
  };
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(pictures);
    image.onerror = () => reject(new Error(`Could not load ${path}`));
    image.src = path;
  });
}
