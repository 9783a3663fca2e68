import { render } from 'preact';
import { address } from '../state/address.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { hasStatement, verdictText } from '../ui/phrases.ts';
import { cornerOf, type Sheet } from './sheet.ts';

function Grid({ sheet, filled }: { sheet: Sheet; filled: boolean }) {
  return (
    <table>
      <caption>
        {[sheet.legend, ...(sheet.aliasColumn === undefined ? [] : sheet.notes.slice(-1))].join(
          '; ',
        )}
      </caption>
      <tbody>
        <tr>
          {[cornerOf(sheet), ...sheet.columnLabels].map((label) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
        {sheet.texts.map((row, y) => (
          <tr key={sheet.rowLabels[y]}>
            <th>{sheet.rowLabels[y]}</th>
            {row.map((content, x) => (
              <td
                key={sheet.columnLabels[x]}
                class={content && (x === sheet.aliasColumn ? 'alias' : 'cell')}
              >
                {content && x === sheet.aliasColumn ? '*' : filled && content}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Prints a blank table and, on a page of its own, the key, unless that would uncover cells. */
export function printWorksheet(sheet: Sheet, { game, verdict }: Solved): void {
  document.querySelector('.worksheet')?.remove();
  const pages = Object.assign(document.createElement('div'), { className: 'worksheet' });
  document.body.prepend(pages);
  render(
    <>
      <section>
        <h1>{sheet.title}</h1>
        {hasStatement(game) ? (
          <p>{t({ code: `${game.id}.rules` })}</p>
        ) : (
          <pre>{address.value.typed?.withoutFormula}</pre>
        )}
        <p>{t('export.fillIn')}</p>
        <Grid sheet={sheet} filled={false} />
      </section>
      {sheet.filled === undefined && (
        <section>
          <h1>{`${t('export.key')}: ${sheet.title}`}</h1>
          <p>{verdict && verdictText(verdict, game.scored)}</p>
          <Grid sheet={sheet} filled />
        </section>
      )}
    </>,
    pages,
  );
  // A phone lays the page out again whenever the paper changes, long after `afterprint`. So the
  // worksheet stays until the user is back on the page.
  const stop = new AbortController();
  const remove = () => {
    pages.remove();
    stop.abort();
  };
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, remove, { signal: stop.signal });
  print();
}
