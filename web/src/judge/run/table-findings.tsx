import type { TheirTable } from '../../../common/run/cause/tables.ts';
import { tableAccount } from '../../../common/run/cause/wording.ts';
import { game, navigate } from '../../state/address.ts';
import { openOwnFile, ownFileOf } from '../../state/judge-record.ts';
import { language } from '../../state/settings.ts';
import { fromText, sameSource } from '../../state/source.ts';
import { Button, Select } from '../../ui/controls.tsx';
import { cellName } from '../../ui/phrases.ts';
import { useStateFor } from '../../ui/use-state-for.ts';
import { solvedOf, useSolving } from '../../ui/use-study.ts';
import { format } from '../sitting.ts';
import { Comparison } from '../table-comparison.tsx';
import { ArrayGrid } from './array-grid.tsx';
import type { Session } from './session.ts';
import { t } from './texts.ts';

export function TableFindings({ session: { report, cause, failingCase } }: { session: Session }) {
  const tables = cause?.tables;
  const [table = tables?.arrays[0], choose] = useStateFor<TheirTable>(tables);
  const study = solvedOf(useSolving(table?.fit && failingCase)?.study.value);
  const fit = table?.fit;
  const failure = report?.failure;
  if (!tables) return null;
  const isFound = Boolean(tables.arrays[0]?.fit);
  const [finding, ...details] = table ? tableAccount(language.value, table) : [];
  const cell = study && fit?.first && cellName(study, fit.first.cell);
  const ours = cell
    ? [t('run.ourCell', { cell }), ...(fit.first?.isMovers ? [] : [t('run.turnedRound')])]
    : [];
  const whyNot =
    tables.obstacle ?? (isFound ? 'run.notThisArray' : table ? 'run.noTable' : 'run.noArrays');
  function paste() {
    const input = fromText(failure?.smallest.input ?? '', '');
    const own = ownFileOf(format.value);
    // An output or a table that was given for this very input stays with it.
    const same = own.input && sameSource(own.input, input) ? own : {};
    openOwnFile(game.value, format.value, { ...same, input, case: String(failure?.cases) });
    navigate({ tool: 'table' });
  }
  return (
    <>
      <section class="panel their-table" aria-label={t('run.theirTable')}>
        <div class="stack">
          <h2>{t('run.theirTable')}</h2>
          <p class={fit?.first && 'note error'}>{finding ?? t(whyNot)}</p>
          {fit && <p>{[...details, ...ours].join(' ')}</p>}
          <div class="row">
            {tables.arrays.length > 1 && (
              <Select
                label={t('run.whichArray')}
                options={tables.arrays.map((array) => [array, array.name] as const)}
                value={table}
                onChange={choose}
              />
            )}
            {!isFound && <Button onClick={paste}>{t('run.pasteTable')}</Button>}
          </div>
        </div>
        {table && <ArrayGrid table={table} />}
      </section>
      {fit && study && <Comparison study={study} check={{ ...fit, earliest: fit.first?.cell }} />}
    </>
  );
}
