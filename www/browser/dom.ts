/** Creates an element. Styles go through the CSSOM, which a Content-Security-Policy allows. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  parent: ParentNode | null,
  style = '',
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.style.cssText = style;
  parent?.append(element);
  return element;
}

/** Sets an attribute only if it differs, since screen readers react to every change. */
export function setAttribute(element: Element, name: string, value: string | boolean | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

export function addStyles(root: ShadowRoot, css: string): void {
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  } else {
    create('style', root).textContent = css;
  }
}

/** Records listeners, so that all can be released at once. */
export class Listeners {
  private readonly releases: (() => void)[] = [];

  add<E extends Event>(target: EventTarget, type: string, listener: (event: E) => void): void {
    const callback = listener as EventListener;
    target.addEventListener(type, callback, { passive: false });
    this.onRelease(() => target.removeEventListener(type, callback));
  }

  onRelease(release: () => void): void {
    this.releases.push(release);
  }

  release(): void {
    for (const release of this.releases.splice(0)) release();
  }
}
