// The widget list as invisible elements over the canvas. They give the keyboard its focus order
// and focus ring, and screen readers their content; pointers are handled by the core.
import type { Widget } from '../core/messages.ts';
import { addStyles, create, setAttribute } from './dom.ts';
import { Grid } from './grid.ts';

const STYLES = `
.widgets{position:absolute;inset:0;outline:0}
.widgets>*{position:absolute;box-sizing:border-box;margin:0;padding:0;border:0;background:none;opacity:0;overflow:hidden;font-size:8px}
.widgets>button:not([aria-disabled]),[role=gridcell]{cursor:pointer}
.widgets>button:focus-visible,[role=grid]:focus-within{opacity:1;overflow:visible}
[role=grid]{display:flex;flex-direction:column}
[role=row]{display:flex;flex:1}
[role=gridcell]{flex:1}
.widgets>:focus-visible,[role=gridcell]:focus-visible{border-radius:14px;outline:3px solid #1456e0;outline-offset:1px;box-shadow:0 0 0 6px #fff}
[aria-live]{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}`;

const TAGS = {
  button: 'button',
  choice: 'button',
  switch: 'button',
  heading: 'h2',
  dialog: 'h2',
  text: 'p',
  board: 'div',
} as const;
const KEPT_ANNOUNCEMENTS = 3;
/** A scrolling area clips its widgets, to nothing when they are out of sight. */
const LEAST_HEIGHT_IN_SIGHT = 20;

interface Item {
  element: HTMLElement;
  widget: Widget;
  grid: Grid | null;
}

export interface Target {
  widget: Widget;
  grid: Grid | null;
  cell: [row: number, col: number];
}

export class Mirror {
  /** The mirror is moving the focus itself, which must not scroll the screen as the player's Tab does. */
  isPlacingFocus = false;
  private readonly container: HTMLElement;
  private readonly live: HTMLElement;
  private items = new Map<string, Item>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private latest: Widget[] = [];

  constructor(
    private readonly root: ShadowRoot,
    private readonly name = 'Linkfive',
  ) {
    addStyles(root, STYLES);
    this.container = create('div', root);
    this.container.className = 'widgets';
    this.live = create('div', root);
    setAttribute(this.live, 'aria-live', 'polite');
  }

  announce(text: string): void {
    create('div', this.live).textContent = text;
    if (this.live.childElementCount > KEPT_ANNOUNCEMENTS) this.live.firstElementChild?.remove();
  }

  /** The widget, and the board cell, that an event happened on. */
  target(event: Event): Target | null {
    const path = event.composedPath();
    const item = [...this.items.values()].find(({ element }) => path.includes(element));
    const cell = item?.grid ? item.grid.locate(path[0] ?? null) : ([0, 0] as [number, number]);
    return item && cell ? { ...item, cell } : null;
  }

  /** Moving the focus lays the page out, so changes wait until the frame has been shown. */
  follow(widgets: Widget[]): void {
    this.latest = widgets;
    if (this.items.size === 0) this.update(widgets);
    else this.timer ??= setTimeout(() => this.update(this.latest));
  }

  clear(): void {
    this.update([]);
  }

  private update(widgets: Widget[]): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const hadFocus = this.container.contains(this.root.activeElement);
    const earlier = this.items;
    this.items = new Map();
    for (const widget of widgets) {
      let key = `${widget.role} ${widget.name} ${widget.index}`;
      while (this.items.has(key)) key += '+';
      const item = earlier.get(key) ?? createItem(widget);
      const isChanged = !earlier.has(key) || item.widget !== widget;
      earlier.delete(key);
      item.widget = widget;
      this.items.set(key, item);
      if (isChanged) describe(item);
    }
    for (const { element } of earlier.values()) element.remove();
    this.order([...this.items.values()].map(({ element }) => element));

    const dialog = widgets.find((widget) => widget.role === 'dialog');
    setAttribute(this.container, 'role', dialog ? 'dialog' : 'group');
    setAttribute(this.container, 'aria-label', dialog?.label ?? this.name);
    if (hadFocus && !this.root.activeElement) this.focus();
  }

  /** Gives the focus to the board, or else to the first control in sight that is not the way out. */
  private focus(): void {
    const items = [...this.items.values()];
    const controls = items.filter(
      ({ element, widget }) => widget.enabled && element.tagName === 'BUTTON',
    );
    const inSight = controls.filter(({ widget }) => widget.rect[3] >= LEAST_HEIGHT_IN_SIGHT);
    const first = inSight.find(({ widget }) => widget.name !== 'back') ?? controls[0];
    const grid = items.find((item) => item.grid)?.grid;
    // With nothing to focus, the container keeps it until there is.
    setAttribute(this.container, 'tabindex', grid || first ? null : '-1');
    this.isPlacingFocus = true;
    if (grid) grid.focus();
    else (first?.element ?? this.container).focus({ preventScroll: true });
    this.isPlacingFocus = false;
  }

  /** Moving an element takes its focus away, so the others move round the focused one. */
  private order(elements: HTMLElement[]): void {
    let next = this.container.firstElementChild;
    for (const element of elements) {
      if (element === next || element.contains(this.root.activeElement))
        next = element.nextElementSibling;
      else this.container.insertBefore(element, next);
    }
    if (this.root.activeElement === this.container) this.focus();
  }
}

function createItem(widget: Widget): Item {
  const element = create(TAGS[widget.role], null);
  const isBoard = widget.role === 'board';
  if (isBoard || widget.role === 'switch')
    setAttribute(element, 'role', isBoard ? 'grid' : 'switch');
  element.dataset.widget = `${widget.name}:${widget.index}`;
  return { element, widget, grid: isBoard ? new Grid(element) : null };
}

function describe({ element, widget, grid }: Item): void {
  const { role, label, rect, on = null } = widget;
  const [x, y, w, h] = rect;
  element.style.cssText = `left:${x}px;top:${y}px;width:${Math.max(w, 1)}px;height:${Math.max(h, 1)}px`;
  if (grid || element.tagName === 'BUTTON') setAttribute(element, 'aria-label', label);
  else if (element.textContent !== label) element.textContent = label;
  setAttribute(element, 'aria-disabled', widget.enabled ? null : true);
  setAttribute(element, role === 'switch' ? 'aria-checked' : 'aria-pressed', on);
  grid?.update(widget.cols ?? 1, (widget.cells ?? '').split('\n'));
}
