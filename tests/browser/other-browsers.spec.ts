import { readFileSync } from 'node:fs';
import { fromRoot } from '../../web/scripts/paths.ts';
import { browsers } from './drivers.ts';
import { expect, onDisk, test } from './site.ts';

/** What a person does, in the few calls that every driver has. Each waits for its element. */
function personAt(tab) {
  const until = (work, ...args) => expect.poll(() => tab.evaluate(work, ...args)).toBe(true);
  const focus = (selector) =>
    until((css) => {
      document.querySelector(css)?.focus();
      return document.activeElement.matches(css);
    }, selector);
  const textsOf = (css) => [...document.querySelectorAll(css)].map((one) => one.textContent).join();
  return {
    ...tab,
    focus,
    painted: () => until(() => performance.getEntriesByName('table-painted').length > 0),
    shows: (selector, text, timeout = 30_000) =>
      expect.poll(() => tab.evaluate(textsOf, selector), { timeout }).toContain(text),
    click: (name) =>
      until((text) => {
        const found = [...document.querySelectorAll('button:enabled')].find(
          ({ textContent }) => textContent === text,
        );
        found?.click();
        return Boolean(found);
      }, name),
    async writeInEditor(text) {
      await until(() => {
        const { shadowRoot } = document.querySelector('.editor') ?? {};
        shadowRoot?.querySelector('.cm-content').focus();
        return Boolean(shadowRoot?.activeElement);
      });
      await tab.evaluate((typed) => {
        const editor = document.activeElement.shadowRoot.activeElement;
        const keys = { key: 'a', ctrlKey: !/Mac/.test(navigator.platform) };
        editor.dispatchEvent(new KeyboardEvent('keydown', { ...keys, metaKey: !keys.ctrlKey }));
        // Firefox empties the clipboard data of an event that a script constructs.
        const clipboardData = { getData: () => typed };
        editor.dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
      }, text);
    },
  };
}

async function solvePlayAndJudge(person, url) {
  await person.goto(`${url}#/game-of-sum?input=4+-10+-20`);
  await person.shows('[role=status]', 'Alice wins by 14');
  await person.focus('textarea');
  await person.press('End');
  await person.type(' 7');
  await person.shows('[role=status]', 'Alice wins by 7');
  await person.painted();
  await person.focus('canvas');
  await person.press('ArrowLeft');
  await person.shows('.explanation', 'margin(1,3)');

  await person.click('Play');
  await person.click('take all 4 numbers');
  await person.shows('[role=status]', 'Bob wins by 19');

  await person.click('Alice and Bob');
  await person.click('Judge');
  await person.click('An output or table');
  await person.focus('.answers textarea:not([readonly])');
  await person.type('Case #1: Bob');
  await person.shows('.card', 'First wrong case: Case 1');
}

async function typeRules(person, url) {
  const rules = 'input n\nstate h\nstart (n)\nmove (h-k) for k in 1..min(3, h)';
  await person.goto(`${url}#/custom?${new URLSearchParams({ rules, input: '8' })}`);
  await person.shows('[role=status]', 'Bob wins');
  await person.writeInEditor(rules.replace('3', '2'));
  await person.shows('[role=status]', 'Alice wins');
  await person.type(' if hh');
  await person.shows('[role=alert]', '“hh” is not known');
}

async function runPrograms(person, url) {
  await person.goto(`${url}#/game-of-sum?view=judge&tool=run&format=uva10891`);
  for (const [file, verdict] of [
    ['one_at_a_time.py', 'Wrong answer'],
    ['right.cpp', 'Passed'],
    ['wrong_recurrence.cpp', 'Wrong answer'],
  ]) {
    await person.writeInEditor(readFileSync(fromRoot('tests/web/programs', file), 'utf8'));
    await person.click('Run');
    await person.shows('[role=status]', verdict, 240_000);
  }
}

for (const [name, { start, variable }] of Object.entries(browsers)) {
  test(`the main flows, typed rules and programs work in ${name}`, async ({ site }) => {
    test.skip(!process.env[variable], `${variable} is not set.`);
    test.slow();
    const person = personAt(await start(process.env[variable]));
    try {
      for (const url of [site.url, onDisk('gamedp.html')]) {
        await test.step(`the main flows at ${url}`, () => solvePlayAndJudge(person, url));
        await test.step(`typed rules at ${url}`, () => typeRules(person, url));
      }
      await test.step('programs', () => runPrograms(person, site.url));
    } catch (error) {
      // These drivers leave no trace or screenshot to look at.
      console.log(await person.evaluate(() => `${location.href}\n${document.body.textContent}`));
      throw error;
    } finally {
      await person.close();
    }
  });
}
