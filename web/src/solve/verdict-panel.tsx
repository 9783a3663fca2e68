import type { ComponentChildren } from 'preact';
import type { Player } from '../solver/types.ts';
import { studySolver } from '../state/engine.ts';
import { route, update } from '../state/route.ts';
import { t } from '../state/settings.ts';
import { phase, reading, stale, study } from '../state/study.ts';
import { Button } from '../ui/controls.tsx';
import { verdictText } from '../ui/phrases.ts';
import { Cancelled, Work } from '../ui/work.tsx';
import { Compare } from './compare.tsx';

interface Props {
  text: string | undefined;
  player: Player | undefined;
  totals?: { aliceTotal: bigint; bobTotal: bigint } | undefined;
  children?: ComponentChildren;
}

/** The page's one status line, with whatever keeps it from being up to date. */
export function StatusPanel({ text, player, totals, children }: Props) {
  return (
    <div class="panel verdict">
      <p role="status" class={`headline result ${player ?? ''}`}>
        {text}
      </p>
      {totals && study.value?.game.scored && (
        <p class="totals result">
          <span class="muted">{t('verdict.totals')}</span>
          <span class="alice">{`${t('player.alice')} ${totals.aliceTotal}`}</span>
          <span class="bob">{`${t('player.bob')} ${totals.bobTotal}`}</span>
        </p>
      )}
      {study.value && stale.value && reading.value.error && (
        <p class="note">{t('verdict.stale')}</p>
      )}
      {(phase.value === 'answer' || phase.value === 'table') && (
        <Work solver={studySolver} title={t(`work.${phase.value}`)} />
      )}
      {phase.value === 'cancelled' && <Cancelled />}
      {children}
    </div>
  );
}

export function VerdictPanel() {
  const current = study.value;
  if (route.value.hide) {
    return (
      <StatusPanel text={t('verdict.hidden')} player={undefined}>
        <Button onClick={() => update({ hide: undefined })}>{t('verdict.reveal')}</Button>
      </StatusPanel>
    );
  }
  const verdict = current?.verdict;
  return (
    <StatusPanel
      text={verdict && verdictText(verdict, current.game.scored)}
      player={verdict?.winner}
      totals={verdict}
    >
      {current?.game.relative && <Compare study={current} />}
    </StatusPanel>
  );
}
