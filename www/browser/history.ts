// The browser's Back and Forward on the stand-alone page: one history entry for each open screen.
import type { Runner } from '../core/runner.ts';

/** Where this tab keeps its screens over a reload. The game itself returns only to a game in progress. */
const TRAIL = 'linkfive:trail';
/** The state of the single entry that the first release made. */
const RELEASED_STATE = 'linkfive';

function entryDepth(): number {
  return history.state === RELEASED_STATE ? 1 : Number(history.state?.depth ?? 0);
}

export class ScreenHistory {
  /** Screens open over the title. */
  private depth = 0;
  private runner: Runner | null = null;
  /** The entry that this class has sent the browser to, until it arrives. */
  private destination: number | null = null;
  private isFollowingBrowser = false;

  /** `address` is the page's, without the shared link that it may have opened. */
  start(runner: Runner, address: URL): void {
    this.runner = runner;
    if (address.href !== location.href) history.replaceState(history.state, '', address);
    addEventListener('popstate', () => this.arrive(runner));
    withSession((session) => {
      addEventListener('pagehide', () => {
        const trail = runner.ask((game) => game.trail(true));
        if (trail) withSession(() => session.setItem(TRAIL, trail));
      });
      const trail = session.getItem(TRAIL);
      if (trail) runner.ask((game) => game.retrace(trail));
    });
    this.match();
  }

  get isAtTitle(): boolean {
    return this.depth === 0;
  }

  setDepth(depth: number): void {
    this.depth = depth;
    if (this.runner && !this.isFollowingBrowser) this.match();
  }

  private arrive(runner: Runner): void {
    const isOwnMove = this.destination === entryDepth();
    this.destination = null;
    if (isOwnMove) {
      this.match();
      return;
    }
    const steps = entryDepth() - this.depth;
    this.isFollowingBrowser = true;
    for (let step = 0; step < Math.abs(steps); step++) {
      runner.act((game) => (steps > 0 ? game.forward() : game.key('Escape')));
    }
    this.isFollowingBrowser = false;
    // Back may only have closed a dialog. Going to the entry again, rather than making it anew, keeps those ahead.
    const isOnKnownEntry = steps < 0 && this.depth <= entryDepth() - steps;
    if (isOnKnownEntry) this.travel();
    else this.match();
  }

  /** Brings the history to the open screens. */
  private match(): void {
    if (this.destination !== null) return;
    for (let depth = entryDepth() + 1; depth <= this.depth; depth++)
      history.pushState({ depth }, '');
    this.travel();
  }

  private travel(): void {
    if (entryDepth() === this.depth) return;
    this.destination = this.depth;
    history.go(this.depth - entryDepth());
  }
}

function withSession(use: (session: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // Storage is blocked, or the trail is unreadable: Forward then starts afresh.
  }
}
