import type { Audit } from '../../common/types.ts';
import { game } from '../state/address.ts';
import { t } from '../state/settings.ts';
import { Panel } from '../ui/controls.tsx';
import { SuspectCard } from './suspect.tsx';

export function AuditTool({ audit }: { audit: Audit | undefined }) {
  const valid = audit && !audit.error && audit.breaches.length === 0;
  const counts = audit && {
    caught: audit.caught.length,
    count: audit.caught.length + audit.missed.length,
  };
  return (
    <Panel label={t('tool.audit')} class="prose">
      <p class="muted">
        {t('audit.intro')} {game.value.hasMistakes && t('audit.introMistakes')}
      </p>
      <p role="status" class={`finding ${valid ? 'good' : 'bad'}`}>
        {audit && t(valid ? 'audit.valid' : 'audit.invalid', { cases: audit.cases })}
      </p>
      {audit?.breaches.map((breach) => (
        <p key={t(breach)} class="note error">
          {t(breach)}
        </p>
      ))}
      {audit && !audit.error && game.value.hasMistakes && (
        <p>{audit.modelled ? t('audit.caught', counts) : t('check.notModelled')}</p>
      )}
      {audit?.remarks.map((remark) => (
        <p key={remark.code} class="note">
          {t(remark)}
        </p>
      ))}
      {audit?.missed.map((suspect) => (
        <SuspectCard key={suspect.code} title={t('audit.missed', suspect)} suspect={suspect} />
      ))}
    </Panel>
  );
}
