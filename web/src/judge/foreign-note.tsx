import type { Printed } from '../state/judge-record.ts';
import { t } from '../state/settings.ts';
import { Button } from '../ui/controls.tsx';
import type { Sitting } from './sitting.ts';

/** Says why an output or table that was given for another pack is not being judged. */
export function ForeignNote({ sitting, part }: { sitting: Sitting; part: Printed }) {
  if (!sitting.isForeign(part)) return null;
  return (
    <p class="note">
      {t('pack.foreign')}{' '}
      <Button onClick={() => sitting.edit({ [part]: sitting[part] })}>
        {t('pack.judgeAnyway')}
      </Button>
    </p>
  );
}
