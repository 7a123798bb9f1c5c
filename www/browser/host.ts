// The browser as a `Host`. It owns every element and listener, and releases them all.
import type { ShareUrl } from '../api.d.ts';
import type { LoadedBrand } from '../brand/load-brand.ts';
import type { CreateLines, Host, Pictures, Typeface, Viewport } from '../core/host.ts';
import type { HostEffect, Page, Platform, Widget } from '../core/messages.ts';
import type { RunOptions } from '../core/options.ts';
import { messageOf, Runner } from '../core/runner.ts';
import type { EngineLink, EngineListener } from '../engine/protocol.ts';
import { Ahead } from './ahead.ts';
import {
  DARK,
  keepStorage,
  localStorageArea,
  platform,
  REDUCED_MOTION,
  savesData,
} from './device.ts';
import { Listeners } from './dom.ts';
import { listenToInput } from './input.ts';
import { fontFamily, loadCatalogue, pluralRules } from './language.ts';
import type { Links } from './links.ts';
import { Mirror } from './mirror.ts';
import { loadGame } from './modules.ts';
import { showNotice } from './notice.ts';
import { loadArt, loadPictures } from './pictures.ts';
import { Stage } from './stage.ts';
import { Transfer } from './transfer.ts';
import { followVisibility } from './visibility.ts';

export class BrowserHost implements Host {
  readonly stage: Stage;
  readonly runner: Runner;
  readonly ahead: Ahead;
  readonly context: CanvasRenderingContext2D;
  fontFamily = '';
  readonly keepsPixels = true;
  readonly storage = localStorageArea;
  readonly loadGame = loadGame;
  readonly loadArt = loadArt;
  readonly loadCatalogue = loadCatalogue;
  readonly pluralRules = pluralRules;
  private readonly listeners = new Listeners();
  private readonly mirror: Mirror;
  private readonly transfer: Transfer;

  constructor(
    element: HTMLElement,
    options: RunOptions,
    private readonly links: Links,
    private readonly onPage?: (page: Page) => void,
    private readonly brand?: LoadedBrand,
  ) {
    this.stage = new Stage(element);
    this.context = this.stage.canvas.getContext('2d') as CanvasRenderingContext2D;
    this.runner = new Runner(this, options);
    this.ahead = new Ahead(this.runner, this.stage.root, this.listeners);
    this.mirror = new Mirror(this.stage.overlay, brand?.prepared.title);
    this.transfer = new Transfer(this.runner, this.stage.root, this.listeners);
    listenToInput(this.runner, this.stage, this.mirror, this.listeners);
    this.followPage();
  }

  release(): void {
    this.listeners.release();
    this.stage.root.remove();
    this.mirror.clear();
    this.stage.canvas.width = 0;
  }

  platform(): Platform {
    return platform(this.links.forCore());
  }

  viewport(): Viewport {
    return this.stage.fit();
  }

  now(): number {
    return performance.now();
  }

  requestFrame(callback: () => void): () => void {
    const request = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(request);
  }

  createCanvas(): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    canvas.lang = this.stage.root.lang;
    canvas.addEventListener('contextrestored', () => this.runner.resize());
    return canvas;
  }

  createAudioContext(): AudioContext | null {
    return typeof AudioContext === 'undefined' ? null : new AudioContext();
  }

  async loadNetwork(): Promise<CreateLines> {
    const { createLines } = await import('./network.ts');
    return (server, deliver) => createLines(this.stage, server, deliver);
  }

  setLanguage(tag: string): void {
    this.stage.root.lang = tag;
    this.fontFamily = fontFamily(tag);
  }

  loadPictures(source: string | string[]): Promise<Pictures> {
    return this.brand?.loadPicture(source) ?? loadPictures(source);
  }

  async loadTypeface(tag: string): Promise<Typeface | undefined> {
    if (savesData() || !(await this.ahead.lull())) return undefined;
    return (await import('./typeface.ts')).loadTypeface(tag);
  }

  async loadEngine(listener: EngineListener): Promise<EngineLink> {
    return (await import('./engine.ts')).startEngine(listener);
  }

  showWidgets(widgets: Widget[]): void {
    this.mirror.follow(widgets);
    this.ahead.notice(widgets);
  }

  showCrash(detail: string, restart: () => Promise<void>): void {
    const reopen = (): void => {
      notice.remove();
      this.stage.showCanvas(true);
      restart().catch((error) => this.showCrash(messageOf(error), restart));
    };
    const lang = this.stage.root.lang || undefined;
    this.mirror.clear();
    this.stage.showCanvas(false);
    const notice = showNotice(this.stage.overlay, {
      title: 'crashed',
      detail,
      lang,
      action: ['reopen', reopen],
    });
  }

  perform(effect: HostEffect): void {
    const { transfer } = this;
    switch (effect.type) {
      case 'vibrate':
        if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(effect.strong ? 40 : 12);
        break;
      case 'announce':
        this.mirror.announce(effect.text);
        break;
      case 'share':
        this.share(effect.title, effect.query);
        break;
      case 'copy':
        transfer.copy(effect.text);
        break;
      case 'paste':
        transfer.paste();
        break;
      case 'keepStorage':
        keepStorage();
        break;
      case 'openFile':
        transfer.openFile();
        break;
      case 'saveText':
        transfer.save(effect.name, new Blob([effect.text], { type: 'application/octet-stream' }));
        break;
      case 'saveImage':
        (effect.image as HTMLCanvasElement).toBlob((png) => png && transfer.save(effect.name, png));
        break;
      case 'page':
        this.stage.isDark = effect.dark;
        this.onPage?.(effect);
    }
  }

  setShareUrl(url: ShareUrl): void {
    const follow = () => this.runner.act((game) => game.setPlatform(this.platform()));
    this.links.setShareUrl(url).then(follow, this.reportShareUrl);
  }

  private share(words: string, query: string): void {
    const title = [this.brand?.prepared.title, words].filter(Boolean).join(' · ');
    this.links.url(query).then((url) => this.transfer.share(title, url), this.reportShareUrl);
  }

  private readonly reportShareUrl = (error: unknown): void =>
    this.runner.events.emit('error', { message: `shareUrl: ${messageOf(error)}` });

  private followPage(): void {
    const { runner, listeners, stage } = this;
    const resize = (): void => {
      if (runner.isRunning) runner.resize();
    };
    const resizes = new ResizeObserver(resize);
    resizes.observe(stage.root);
    listeners.onRelease(() => resizes.disconnect());
    listeners.add(stage.canvas, 'contextrestored', resize);

    // A query for the present pixel ratio fires once, when the window moves to another screen.
    const followRatio = (): void =>
      listeners.add(
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`),
        'change',
        (event: MediaQueryListEvent) => {
          resize();
          if (!event.matches) followRatio();
        },
      );
    followRatio();
    for (const query of [DARK, REDUCED_MOTION]) {
      listeners.add(matchMedia(query), 'change', () =>
        runner.act((game) => game.setPlatform(this.platform())),
      );
    }
    listeners.add(window, 'storage', ({ key }: StorageEvent) => runner.storageChanged(key));
    followVisibility(stage.root, listeners, (hidden) => runner.setHidden(hidden));
  }
}
