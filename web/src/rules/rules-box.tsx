import './rules.css';
import { useMemo, useState } from 'preact/hooks';
import { isAboutRules } from '../../common/locales/word.ts';
import type { Message } from '../../common/types.ts';
import { answersHidden } from '../state/hiding.ts';
import { editRules } from '../state/navigation.ts';
import { language } from '../state/settings.ts';
import type { TypedGame } from '../state/typed-game.ts';
import { Button } from '../ui/controls.tsx';
import { Editor, type Mark, type Spot } from '../ui/editor/editor.tsx';
import { GameBar } from './game-bar.tsx';
import { notation } from './language.ts';
import { t } from './texts.ts';

interface Props {
  game: TypedGame;
  /** What reading or solving found wrong with the rules. */
  error: Message | undefined;
  /** What reading and solving remarked. Those about the rules are marked. */
  notices: Message[] | undefined;
}

function marksOf(severity: Mark['severity'], messages: (Message | undefined)[]): Mark[] {
  return messages.flatMap((message) =>
    message?.place
      ? [{ ...message.place, severity, text: t({ ...message, place: undefined }) }]
      : [],
  );
}

/** The rules as text, with what is wrong with them marked in place and said below. */
export function RulesBox({ game, error, notices }: Props) {
  const [cursor, setCursor] = useState<Spot>();
  // The address follows a moment behind the keys.
  const [ahead, setAhead] = useState<string>();
  const [isWrittenHidden, setWrittenHidden] = useState(false);
  const text = ahead ?? game.rules;
  const marks = useMemo(
    () => [
      ...marksOf('error', [error]),
      ...marksOf('warning', [...game.notices, ...(notices ?? []).filter(isAboutRules)]),
    ],
    [game, error, notices, language.value],
  );

  async function edit(rules: string, replaces: boolean) {
    setAhead(rules);
    setWrittenHidden(answersHidden.value);
    await editRules({ ...game.mine, rules }, replaces);
    setAhead((latest) => (latest === rules ? undefined : latest));
  }
  const said = (message: Message) => (
    <>
      {t(message)}{' '}
      {message.place && (
        <Button onClick={() => setCursor({ line: 1, ...message.place })}>
          {t('input.showError')}
        </Button>
      )}
    </>
  );

  // A formula is an answer, unless it is being typed just now. Rules that show in part cannot be edited.
  if (answersHidden.value && game.withoutFormula !== game.rules && !isWrittenHidden) {
    return (
      <div class="source rules-box">
        <GameBar game={game} rules={game.withoutFormula} />
        <pre class="formula">{game.withoutFormula}</pre>
        <p class="muted">{t('editor.formulaHidden')}</p>
      </div>
    );
  }
  return (
    <div class="source rules-box">
      <GameBar game={game} rules={text} />
      <Editor
        label={t('editor.rules')}
        value={text}
        onChange={edit}
        language={notation}
        marks={marks}
        cursor={cursor}
      />
      {error && (
        <p class="note error" role="alert">
          {said(error)}
          {answersHidden.value && error.code.startsWith('budget.') && (
            <>
              <br />
              {t('editor.formulaLeftOut')}
            </>
          )}
        </p>
      )}
      {game.notices.map((notice) => (
        <p key={notice.code} class="note">
          {said(notice)}
        </p>
      ))}
    </div>
  );
}
