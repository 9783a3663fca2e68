import { texts } from '../../common/locales/word.ts';
import { errorFor } from '../../common/rules.ts';
import type { Message } from '../../common/types.ts';
import { address, amend, game, navigate } from '../state/address.ts';
import { games } from '../state/engine.ts';
import { changeFormat, hasFileAside, ownFileOf, swapOwnFile } from '../state/judge-record.ts';
import { addressOfGame } from '../state/navigation.ts';
import { bringProgram } from '../state/program.ts';
import { t } from '../state/settings.ts';
import { Button } from '../ui/controls.tsx';
import { SourceBox } from '../ui/source-box.tsx';
import { Work } from '../ui/work.tsx';
import type { Job } from '../worker/job.ts';
import { editFile, editPack, format, type Sitting } from './sitting.ts';

export function FormatSelect() {
  const shown = game.value;
  const differs = `${shown.id}.differs`;
  function choose(id: string) {
    const owner = games.value.find(({ formats }) => formats.some((known) => known.id === id));
    if (!owner) return;
    bringProgram(address.value.game, owner.id);
    // Once the file has moved, Back would only find its old place empty.
    const go = changeFormat(format.value.id, owner, id) ? amend : navigate;
    go({
      ...(owner.id !== address.value.game && addressOfGame(owner.id)),
      format: id,
      case: undefined,
    });
  }
  return (
    <>
      <label class="field wide">
        <span>{t('judge.format')}</span>
        <select
          value={format.value.id}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {[...new Set([...games.value, shown])].map(({ id, formats }) => (
            <optgroup key={id} label={t({ code: `${id}.name` })}>
              {formats.map((known) => (
                <option key={known.id} value={known.id}>
                  {known.title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      {differs in texts && <p class="note">{t({ code: differs })}</p>}
    </>
  );
}

interface Props {
  sitting: Sitting;
  error: Message | undefined;
  notices: Message[] | undefined;
  job: Job | undefined;
}

/** The pack stands in the place of the user's own file, which it leaves as it is. */
function ChosenPack({
  sitting: {
    pack,
    badSeed,
    format: { id },
  },
}: {
  sitting: Sitting;
}) {
  return (
    <>
      <p class="large-source">
        <span>{t('pack.name', { seed: pack?.seed ?? '' })}</span>
        <Button onClick={() => editPack({ chosen: false })}>
          {t(ownFileOf(id).input ? 'pack.backToOwn' : 'input.clear')}
        </Button>
      </p>
      {badSeed && <p class="note error">{t('pack.badSeed')}</p>}
    </>
  );
}

/** The format and the input file, which every tool shares, with what the reader said of the file. */
export function InputFile({ sitting, error, notices, job }: Props) {
  const { pack, input } = sitting;
  return (
    <section class="panel judge-input" aria-label={t('view.judge')}>
      <FormatSelect />
      {pack || !input ? (
        <ChosenPack sitting={sitting} />
      ) : (
        <SourceBox
          label={t('judge.input')}
          rows={12}
          placeholder={t('judge.dropHint')}
          source={input}
          onChange={(source) => editFile({ input: source })}
          error={errorFor(sitting.format.id, error)}
          notices={notices}
        >
          {ownFileOf(sitting.format.id).input && (
            <Button kind="quiet" onClick={() => editFile({ input: undefined })}>
              {t('judge.sample')}
            </Button>
          )}
          {hasFileAside(sitting.format.id) && (
            <Button kind="quiet" onClick={() => swapOwnFile(game.value, sitting.format.id)}>
              {t('judge.otherFile')}
            </Button>
          )}
        </SourceBox>
      )}
      <Work job={job} title={t('work.answer')} />
    </section>
  );
}
