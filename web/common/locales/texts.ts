export const languages = ['en', 'zh'] as const;
export type Language = (typeof languages)[number];

/** Every text stands beside its translations, so a missing one fails the type check. */
export type Texts = Record<string, Record<Language, string>>;

/**
 * The texts that the page asks every engine for. `cell` names a cell from its `{row}` and `{column}`,
 * or from `{index}`, its place in a list that is wrapped into rows.
 */
export type GameTexts<Id extends string> = Texts &
  Record<`${Id}.${'input' | 'shortcut' | 'cell'}`, Record<Language, string>>;
