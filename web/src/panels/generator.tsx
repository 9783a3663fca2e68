import { useState } from 'preact/hooks';
import type { GameInfo } from '../../common/problems/problem.ts';
import type { GeneratorFields, Message } from '../../common/types.ts';
import { input } from '../state/address.ts';
import { askCore } from '../state/engine.ts';
import { runErrand } from '../state/errand.ts';
import { openInput } from '../state/navigation.ts';
import { t } from '../state/settings.ts';
import { fromBytes } from '../state/source.ts';
import { Button, Field } from '../ui/controls.tsx';
import { useStateFor } from '../ui/use-state-for.ts';

/** A longer result stays out of the text box, and a link carries its seed. */
const mostTypedBytes = 1500;

export function Generator({ game }: { game: GameInfo }) {
  const shown = input.value;
  const { source } = shown;
  const [fields, setFields] = useState(source.kind === 'seeded' ? source.fields : game.generator);
  const [error, setError] = useStateFor<Message>(shown);

  function generate(chosen: GeneratorFields) {
    setFields(chosen);
    runErrand('work.generate', async (ask) => {
      const generated = await ask('generate', game.key, chosen);
      setError(generated.error);
      if (generated.error) return;
      const short = generated.text.length <= mostTypedBytes;
      openInput({
        source: short ? fromBytes(generated.text, '') : { kind: 'seeded', fields: chosen },
      });
    });
  }

  async function nextSeed() {
    const seed = await askCore('readInteger', fields.seed);
    generate(seed === undefined ? fields : { ...fields, seed: String(seed + 1n) });
  }

  if (!game.inputs) return null;
  return (
    <details class="fold">
      <summary>{t('input.random')}</summary>
      <form
        class="generator"
        onSubmit={(event) => {
          event.preventDefault();
          generate(fields);
        }}
      >
        {(['count', 'seed', 'low', 'high'] as const)
          .filter((name) => game.generator[name] !== '')
          .map((name) => (
            <Field
              key={name}
              label={t(`generator.${name}`)}
              value={fields[name]}
              onInput={(text) => setFields({ ...fields, [name]: text })}
            />
          ))}
        <button type="submit">{t('input.generate')}</button>
        <Button onClick={nextSeed}>{t('input.nextSeed')}</Button>
      </form>
      {error && (
        <p class="note error" role="alert">
          {t(error)}
        </p>
      )}
    </details>
  );
}
