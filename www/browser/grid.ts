// A board for the keyboard and screen readers: an ARIA grid with one tab stop, moved by the arrows.
import { create, setAttribute } from './dom.ts';

export class Grid {
  private cells: HTMLElement[] = [];
  private names: string[] = [];
  private cols = 0;
  private current = 0;

  constructor(private readonly element: HTMLElement) {}

  update(cols: number, names: string[]): void {
    if (cols !== this.cols || names.length !== this.cells.length) this.build(cols, names.length);
    names.forEach((name, index) => {
      if (name !== this.names[index]) this.cells[index]?.setAttribute('aria-label', name);
    });
    this.names = names;
  }

  /** The row and column of one of this grid's cells, which becomes the tab stop. */
  locate(target: EventTarget | null): [row: number, col: number] | null {
    const index = this.cells.indexOf(target as HTMLElement);
    if (index < 0) return null;
    this.cells[this.current]?.setAttribute('tabindex', '-1');
    this.cells[index]?.setAttribute('tabindex', '0');
    this.current = index;
    return [Math.floor(index / this.cols), index % this.cols];
  }

  focus(): void {
    this.cells[this.current]?.focus({ preventScroll: true });
  }

  /** Returns whether the key is one that moves the focus. */
  move(key: string): boolean {
    const { cols, current } = this;
    const col = current % cols;
    const step = {
      ArrowLeft: col > 0 ? -1 : 0,
      ArrowRight: col < cols - 1 ? 1 : 0,
      ArrowUp: -cols,
      ArrowDown: cols,
      Home: -col,
      End: cols - 1 - col,
    }[key];
    if (step !== undefined) this.cells[current + step]?.focus({ preventScroll: true });
    return step !== undefined;
  }

  private build(cols: number, count: number): void {
    const rows = count / cols;
    this.element.replaceChildren();
    Object.assign(this, { cols, cells: [], names: [] });
    this.current = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    for (let row = 0; row < rows; row++) {
      const line = create('div', this.element);
      setAttribute(line, 'role', 'row');
      for (let col = 0; col < cols; col++) {
        const cell = create('div', line);
        setAttribute(cell, 'role', 'gridcell');
        cell.tabIndex = this.cells.length === this.current ? 0 : -1;
        this.cells.push(cell);
      }
    }
  }
}
