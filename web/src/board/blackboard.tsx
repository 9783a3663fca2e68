import { t } from '../state/settings.ts';
import { useStateFor } from '../ui/use-state-for.ts';
import { type BoardProps, moveOf } from './board-props.ts';
import { Strip } from './strip.tsx';

/** The encoding of `cpp/engines/alice_and_bob/blackboard_solution.h`: moves name 0-based indices. */
const lower = 0n;
const merge = 1n;

export function Blackboard({ position, pointed, playing = false, play }: BoardProps) {
  const [chosen, setChosen] = useStateFor<number>(position);

  function choose(index: number) {
    setChosen(chosen === undefined ? index : undefined);
    if (chosen === undefined) return;
    play?.onMove(
      chosen === index
        ? moveOf(lower, index)
        : moveOf(merge, Math.min(chosen, index), Math.max(chosen, index)),
    );
  }

  function chip(value: bigint, index: number) {
    const lit =
      pointed &&
      (Number(pointed.first) === index ||
        (pointed.kind === merge && Number(pointed.second) === index));
    const look = `chip chalk ${lit || chosen === index ? 'lit' : ''}`;
    return (
      <div key={index} class="slot">
        {play ? (
          <button
            type="button"
            class={look}
            aria-label={t('board.number', { index: index + 1, value })}
            aria-pressed={chosen === index}
            onClick={() => choose(index)}
            onKeyDown={({ key }) => key === 'Escape' && setChosen(undefined)}
          >
            {String(value)}
          </button>
        ) : (
          <span class={look}>{String(value)}</span>
        )}
      </div>
    );
  }

  return (
    <>
      <Strip
        playable={playing}
        numbers={position}
        reveal={pointed && Number(pointed.first)}
        chip={chip}
      />
      {play && <p class="muted">{t('board.blackboardHelp')}</p>}
    </>
  );
}
