// Words what the search for a formula has found, for the page and the command.
import { formulaTexts } from './locales/formula.ts';
import type { Language } from './locales/texts.ts';
import { addTexts, type Values, word } from './locales/word.ts';
import type { FormulaPhrase, Found, FoundFormula } from './types.ts';

addTexts(formulaTexts);

/** A blank may be filled with names or with words, and Chinese has no space between words. */
const say = (language: Language, code: string, values?: Values) =>
  word(language, { code }, values).replace(/(\p{sc=Han}) (?=\p{sc=Han})/gu, '$1');

function said(language: Language, { code, text, operands }: FormulaPhrase): string {
  const [a = '', b = '', c = ''] = operands.map((operand) => said(language, operand));
  return say(language, `said.${code}`, { a, b, c, text });
}

const listed = (language: Language, phrases: FormulaPhrase[]) =>
  phrases.map((phrase) => said(language, phrase)).join(say(language, 'formula.comma'));

const meanings = (language: Language, names: FoundFormula['names']) =>
  names.map(({ name, means }) =>
    say(language, 'formula.named', { name, means: said(language, means) }),
  );

/** What the formula says, or that there is none. */
export function headlineOf(language: Language, { formula }: Found): string {
  if (!formula) return say(language, 'formula.none');
  const words = said(language, formula.words);
  const text = formula.isOfStart ? say(language, 'formula.atStart', { text: words }) : words;
  return say(language, 'formula.sentence', { text: text.charAt(0).toUpperCase() + text.slice(1) });
}

/** Sentences on what it is made of and how far it was tested, or on what was tried. */
export function remarksOf(language: Language, found: Found): string[] {
  const { formula, positions, fresh, terms, tried, leftOut } = found;
  const remarks = formula
    ? [
        ...meanings(language, formula.names),
        formula.features.length > 1 &&
          say(language, 'formula.uses', { features: listed(language, formula.features) }),
        formula.condition && say(language, 'formula.only', { condition: formula.condition }),
        say(language, 'formula.fits', { positions }),
        fresh > 0n && say(language, 'formula.fresh', { fresh }),
      ]
    : [
        say(language, terms > 0n ? 'formula.tried' : 'formula.noEvidence', {
          terms,
          positions,
          features: listed(language, tried),
        }),
      ];
  if (leftOut) remarks.push(say(language, 'formula.leftOut', { why: word(language, leftOut) }));
  return remarks.filter(Boolean) as string[];
}

/** Sentences on the summary, whose names the formula may have explained already. */
export function summaryOf(language: Language, { summary, formula }: Found): string[] {
  if (!summary) return [];
  const { names, positions, lines } = summary;
  return [
    say(language, 'formula.summary', { count: names.length, positions }),
    ...(formula?.lines.includes(lines) ? [] : meanings(language, names)),
  ];
}
