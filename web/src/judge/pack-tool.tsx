import type { Phrase } from '../../common/locales/word.ts';
import { zipPack } from '../../common/pack-zip.ts';
import type { PackFile } from '../../common/types.ts';
import { navigate } from '../state/address.ts';
import { runErrand } from '../state/errand.ts';
import { packChoiceOf } from '../state/judge-record.ts';
import { t } from '../state/settings.ts';
import { Button, Checkbox, Field, Panel } from '../ui/controls.tsx';
import { download } from '../ui/transfer.tsx';
import { useStateFor } from '../ui/use-state-for.ts';
import { ShellLoop } from './shell-loop.tsx';
import { editPack, format, joined, makePack } from './sitting.ts';

export function PackTool() {
  const { oneCasePerFile, statesValueRange } = format.value;
  const { seed, overflow } = packChoiceOf(format.value);
  const [error, setError] = useStateFor<Phrase>(`${seed} ${overflow} ${format.value.key}`);

  const withPack = (use: (files: PackFile[], name: string) => void) => () =>
    runErrand('work.pack', async (ask) => {
      const pack = await makePack(ask, format.value, { seed, overflow });
      setError(pack.error);
      if (!pack.error) use(pack.files, pack.name);
    });
  // The tool that checks makes the pack itself.
  const check = () =>
    runErrand('work.pack', async (ask) => {
      if ((await ask('readInteger', seed)) === undefined) return setError({ code: 'pack.badSeed' });
      editPack({ chosen: true });
      navigate({ tool: 'check', case: undefined });
    });

  return (
    <Panel label={t('tool.pack')} class="prose">
      <p>{t('pack.intro')}</p>
      {oneCasePerFile && (
        <>
          <p>{t('pack.zipIntro')}</p>
          <ShellLoop />
        </>
      )}
      <Field
        label={t('generator.seed')}
        value={seed}
        onInput={(text) => editPack({ seed: text })}
      />
      {error && (
        <p class="note error" role="alert">
          {t(error)}
        </p>
      )}
      {!statesValueRange && (
        <Checkbox
          label={t('pack.overflow')}
          checked={overflow}
          onChange={(on) => editPack({ overflow: on })}
        />
      )}
      <div class="row">
        {oneCasePerFile ? (
          <Button
            kind="primary"
            onClick={withPack((files, name) =>
              download(`${name}.zip`, zipPack(files), 'application/zip'),
            )}
          >
            {t('pack.downloadZip')}
          </Button>
        ) : (
          <>
            <Button
              kind="primary"
              onClick={withPack((files, name) => download(`${name}.in`, joined(files, 'input')))}
            >
              {t('pack.downloadInput')}
            </Button>
            <Button
              onClick={withPack((files, name) => download(`${name}.out`, joined(files, 'output')))}
            >
              {t('pack.downloadAnswers')}
            </Button>
          </>
        )}
        <Button onClick={check}>{t('pack.use')}</Button>
      </div>
    </Panel>
  );
}
