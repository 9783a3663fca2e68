import type { Suspect } from '../solver/types.ts';
import { t, tCore } from '../state/settings.ts';

export function SuspectCard({ title, suspect }: { title: string; suspect: Suspect }) {
  return (
    <div class="card">
      <h2>{title}</h2>
      <p>{tCore(`${suspect.code}.fix`)}</p>
      <p class="muted">{t('check.witness', suspect)}</p>
      <pre>{suspect.input}</pre>
    </div>
  );
}
