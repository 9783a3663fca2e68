import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { GameInfo } from '../../common/problems/problem.ts';
import type { Question, Wish } from '../../common/types.ts';
import { input, navigate, withoutPosition } from '../state/address.ts';
import { runErrand } from '../state/errand.ts';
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

export const addressOfQuestion = ({ problem }: Question, seed: bigint) => ({
  ...withoutPosition,
  ...inputOf(problem),
  question: seed,
  layer: undefined,
});

export function openQuestion(game: GameInfo, seed: bigint): void {
  runErrand('work.question', async (ask) => {
    const question = await ask('question', game.key, seed);
    if (question) navigate(addressOfQuestion(question, seed));
  });
}

/** The ways to get something to practise on. */
export function Exercises({ game }: { game: GameInfo }) {
  const [missed, setMissed] = useStateFor<boolean>(input.value);
  const find = (wish: Wish) =>
    runErrand('work.example', async (ask) => {
      const problem = await ask('example', game.key, wish, freshSeed());
      setMissed(!problem);
      if (problem) openInput(inputOf(problem));
    });
  // Leaving a question removes the button that had the focus.
  const start = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isOwedFocus && document.activeElement === document.body)
      start.current?.querySelector('button')?.focus({ preventScroll: true });
    isOwedFocus = false;
  }, []);
  // This panel is made anew when the solving ends, and the focus must pass to the new one.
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
