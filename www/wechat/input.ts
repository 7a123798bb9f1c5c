import type { PointerPhase } from '../core/messages.ts';
import type { Runner } from '../core/runner.ts';

/** Passes touches to the core. A second finger takes over, so that two-thumb play loses no tap. */
export function listenToTouches(runner: Runner): void {
  let pressing: number | null = null;
  const follow =
    (phase: PointerPhase) =>
    ({ changedTouches }: WechatMinigame.OnTouchStartListenerResult): void => {
      for (const { identifier, clientX, clientY } of changedTouches) {
        if (phase === 'down') {
          pressing = identifier;
          runner.speaker.wake();
        }
        if (identifier !== pressing) continue;
        runner.act((game) => game.pointer(phase, clientX, clientY, true));
      }
    };
  wx.onTouchStart(follow('down'));
  wx.onTouchMove(follow('move'));
  wx.onTouchEnd(follow('up'));
  wx.onTouchCancel(follow('cancel'));
}
