import type { ComponentChildren } from 'preact';
import type { Player } from '../../common/types.ts';
import { t } from '../state/settings.ts';
import { HiddenNote } from '../ui/hidden-note.tsx';
import { Work } from '../ui/work.tsx';
import { useStudied } from './workspace.tsx';

interface Props {
  text: ComponentChildren;
  player: Player | undefined;
  totals?: { aliceTotal: bigint; bobTotal: bigint } | undefined;
  children?: ComponentChildren;
}

/** The page's one status line, with whatever keeps it from being up to date. */
export function StatusPanel({ text, player, totals, children }: Props) {
  const { study, valued, stale, reading, job } = useStudied();
  return (
    <div class="panel verdict">
      <p role="status" class={`headline result ${player ?? ''}`}>
        {text}
      </p>
      {totals && study?.game.scored && (
        <p class="totals result">
          <span class="muted">{t('verdict.totals')}</span>
          <span class="alice">{`${t('player.alice')} ${totals.aliceTotal}`}</span>
          <span class="bob">{`${t('player.bob')} ${totals.bobTotal}`}</span>
        </p>
      )}
      {study && stale && reading?.error && <p class="note">{t('verdict.stale')}</p>}
      {valued && <Work job={job} title={t('work.answer')} />}
      <HiddenNote />
      {children}
    </div>
  );
}
