import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { GameInfo } from '../../common/problems/problem.ts';
import type { Wish } from '../../common/types.ts';
import { input, markPlace, navigate, unfocused } from '../state/address.ts';
import { askCore } from '../state/engine.ts';
import { openInput } from '../state/navigation.ts';
import { t } from '../state/settings.ts';
import { inputOf } from '../state/source.ts';
import { Button, Panel } from '../ui/controls.tsx';
import { useStateFor } from '../ui/use-state-for.ts';

const freshSeed = () => BigInt(1 + Math.floor(Math.random() * 9999));

/** Whether the panel is to take the focus when it next appears. */
let isOwedFocus = false;

export function oweFocus(): void {
  isOwedFocus = true;
}

export async function openQuestion(game: GameInfo, seed: bigint, go = navigate): Promise<void> {
  const hasStayed = markPlace();
  const question = await askCore('question', game.key, seed);
  if (question && hasStayed())
    go({ ...unfocused, ...inputOf(question.problem), question: seed, layer: undefined });
}

/** The ways to get something to practise on. */
export function Exercises({ game }: { game: GameInfo }) {
  const [missed, setMissed] = useStateFor<boolean>(input.value);
  async function find(wish: Wish) {
    const hasStayed = markPlace();
    const problem = await askCore('example', game.key, wish, freshSeed());
    setMissed(!problem);
    if (problem && hasStayed()) openInput(inputOf(problem));
  }
  // Leaving a question removes the button that had the focus.
  const start = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isOwedFocus && document.activeElement === document.body)
      start.current?.querySelector('button')?.focus({ preventScroll: true });
    isOwedFocus = false;
  }, []);
  // So does the match, when it takes the place of what stood there during the solving.
  useLayoutEffect(() => {
    const buttons = start.current;
    return () => {
      if (buttons?.contains(document.activeElement)) oweFocus();
    };
  }, []);
  return (
    <Panel label={t('practice.title')} class="turns">
      <h2>{t('practice.title')}</h2>
      <div ref={start} class="row">
        <Button onClick={() => openQuestion(game, freshSeed())}>{t('practice.start')}</Button>
      </div>
      <h3>{t('example.title')}</h3>
      <div class="row">
        {(game.hasMistakes || game.scored) && (
          <Button onClick={() => find('shortcutFails')}>
            {t({ code: `${game.texts}.shortcut` })}
          </Button>
        )}
        <Button onClick={() => find('uniqueBestMove')}>{t('example.uniqueBestMove')}</Button>
        <Button onClick={() => find('aliceLoses')}>{t('example.aliceLoses')}</Button>
      </div>
      {missed && <p class="note">{t('example.none')}</p>}
    </Panel>
  );
}
