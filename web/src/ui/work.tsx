import { t } from '../state/settings.ts';
import type { Job } from '../worker/job.ts';
import { downloadFailed } from '../worker/pool.ts';
import { Button } from './controls.tsx';

/** Long work, with the time that it has left and a way to stop it; or why it has stopped. */
export function Work({ job, title }: { job: Job | undefined; title: string }) {
  const state = job?.state.value;
  if (!job || (state === 'done' && !job.isQuerying.value)) return null;
  const retry = <Button onClick={job.start}>{t('app.retry')}</Button>;
  if (state === 'asking')
    return (
      <p class="note" role="alert">
        {t('work.slow')} <Button onClick={job.goOn}>{t('work.goOn')}</Button>
      </p>
    );
  if (state === 'cancelled')
    return (
      <p class="note">
        {t('work.cancelled')} {retry}
      </p>
    );
  if (state === 'crashed')
    return (
      <p class="note error" role="alert">
        {t(downloadFailed.value ? 'app.loadFailed' : 'app.crashed')} {retry}
      </p>
    );
  const progress = job.progress.value;
  return (
    <div class="work if-slow">
      <span>
        {title}…{' '}
        {progress && !job.isOpenEnded && t('work.timeLeft', { seconds: progress.secondsLeft })}
      </span>
      <progress aria-label={title} value={progress?.share ?? 0} />
      <Button onClick={job.cancel}>{t('work.cancel')}</Button>
    </div>
  );
}
