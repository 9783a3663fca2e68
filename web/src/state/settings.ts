import { computed, effect, signal } from '@preact/signals';
import { type Language, languages } from '../locales/texts.ts';
import { type Code, lookUp, say, type Values, word } from '../locales/word.ts';
import type { Message } from '../solver/types.ts';
import { route, update } from './route.ts';
import { loadSettings, type Settings, saveSettings } from './storage.ts';

export const settings = signal(loadSettings());

const known = (tag: string | undefined) =>
  languages.find((code) => tag?.toLowerCase().startsWith(code));

export const language = computed((): Language => {
  // Until the games have loaded there is no route, but a failure must be worded all the same.
  const linked = route.value.game
    ? route.value.lang
    : known(/[?&]lang=(\w+)/.exec(location.hash)?.[1]);
  return linked ?? settings.value.language ?? navigator.languages.map(known).find(Boolean) ?? 'en';
});

export function changeSettings(patch: Partial<Settings>): void {
  settings.value = { ...settings.value, ...patch };
  saveSettings(settings.value);
  if (patch.language && route.value.lang) update({ lang: patch.language });
}

export const t = (code: Code, values?: Values) => say(language.value, code, values);
/** For a code that comes from the core. */
export const tCore = (code: string, values?: Values) => lookUp(language.value, code, values);
export const tell = (message: Message) => word(message, language.value);

effect(() => {
  document.documentElement.lang = language.value === 'zh' ? 'zh-Hans' : 'en';
  document.documentElement.classList.toggle('large-type', settings.value.largeType);
});
