import type { Page, Route } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { inventedTweets } from '../support/invented-tweets.ts';
import { createProject } from '../support/project.ts';
import { allowMocks, button, chooseFromMenu, expectAccessible } from '../support/screens.ts';
import { openWindow, type OpenWindow } from '../support/window.ts';

const COPIED = 'Local headline about a new clinic for children opening downtown this spring';
const MARKUP = 'markup <img src=x> &amp; wobblytoes here';

let window: OpenWindow;
let page: Page;

beforeAll(async () => {
  const { path, workbench, call } = await createProject();
  await call('imports.run', { paths: [inventedTweets(200, [MARKUP, COPIED, COPIED, COPIED])] });
  await call('corpus.move', { filter: { search: 'w200' }, split: 'test' });
  await workbench.close();
  window = await openWindow(path);
  page = window.page;
  await allowMocks(page);
});
afterEach(() => page.unrouteAll());
afterAll(() => window.close());

const card = () => page.getByRole('article', { name: 'Tweet' });
const shown = async () => Number(await card().getAttribute('data-tweet'));
const stored = (tweet: number) => window.call('corpus.tweet', { tweet });
const labelled = async () => (await window.call('label.progress', {})).labelled;
const lastDecision = () => page.getByRole('list', { name: 'Your last decisions' }).getByRole('listitem').first();
const saved = () => lastDecision().getByText('Saved', { exact: true }).waitFor();

async function search(words: string, expected: string) {
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill(words);
  await page.keyboard.press('Enter');
  await card().getByText(expected).waitFor();
}

test('opens on a tweet whose matches name their list, and is accessible', async () => {
  await expect.poll(() => card().locator('mark[data-lists*=BirthDef]').textContent()).toBe('spina bifida');
  await expectAccessible(page);
  await page.keyboard.press('?');
  await page.getByRole('dialog').getByText('Label as possible defect').waitFor();
  await expectAccessible(page);
  const before = await shown();
  await page.keyboard.press('1');
  await page.keyboard.press('Escape');
  expect(await shown()).toBe(before);
});

test('fifty quick keys each land on the tweet that was shown', async () => {
  await page.evaluate(() => {
    const seen: unknown[] = ((globalThis as any).seen = []);
    const note = ({ key }: KeyboardEvent) => seen.push([document.querySelector('article')?.dataset.tweet, key]);
    addEventListener('keydown', note, { capture: true });
  });
  await page.keyboard.type('12331'.repeat(10));
  await saved();
  const seen: string[][] = await page.evaluate(() => (globalThis as any).seen);
  const rows = await window.call('corpus.page', { filter: { status: 'labelled' } });
  expect(rows).toHaveLength(50);
  expect(Object.fromEntries(rows.map(({ tweet, label }) => [tweet, label]))).toEqual(Object.fromEntries(seen));
});

test('held keys, two keys under one finger and a double click each label one tweet', async () => {
  const before = await labelled();
  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down('3');
  await page.keyboard.up('3');
  await page.evaluate(() => {
    const presses = ['1', '2'].map((key) => new KeyboardEvent('keydown', { key }));
    for (const event of [...presses, new KeyboardEvent('keyup')]) dispatchEvent(event);
  });
  await button(page, 'non-defect').dblclick();
  await page.keyboard.press('Space');
  await button(page, 'defect').focus();
  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await saved();
  expect(await labelled()).toBe(before + 4);
});

test('the background model offers a guess, which G hides', async () => {
  await page.getByText('The tweets that would teach a model most').waitFor();
  await page.keyboard.press('ArrowRight');
  await page.getByText('The background model guesses').waitFor();
  await page.keyboard.press('g');
  await page.getByText("The model's guess is hidden.").waitFor();
});

test('typing a note labels nothing, and the note stays with its tweet', async () => {
  const tweet = await shown();
  await page.keyboard.type('nask 2 colleagues, 1 day');
  await page.keyboard.press('Enter');
  await page.keyboard.press('l');
  await saved();
  expect(await stored(tweet)).toMatchObject({ note: 'ask 2 colleagues, 1 day', label: null, later: true });
  expect(await page.getByLabel('Note', { exact: true }).inputValue()).toBe('');

  await chooseFromMenu(page, /^Queue/, 'Decide later');
  await expect.poll(shown).toBe(tweet);
  await page.keyboard.press('2');
  await page.getByText('Nothing left in this queue').waitFor();
  await page.keyboard.press('q');
  await page.getByRole('menuitem', { name: /^Random/ }).press('Enter');
  await card().waitFor();
});

test('undo brings tweets back, also after a reload, and redo moves on again', async () => {
  const first = await shown();
  await page.keyboard.press('1');
  const second = await shown();
  await page.keyboard.press('2');
  await saved();
  await page.reload();
  await card().waitFor();
  await page.keyboard.type('uu');
  await expect.poll(shown).toBe(first);
  expect([(await stored(first)).label, (await stored(second)).label]).toEqual([null, null]);
  await page.keyboard.press('Control+Shift+Z');
  await expect.poll(shown).toBe(second);
  expect((await stored(first)).label).toBe('1');
});

test('the last tweet can be looked at again and given another label', async () => {
  const tweet = await shown();
  await page.keyboard.press('3');
  await page.keyboard.press('ArrowLeft');
  await card().getByText('Your label').waitFor();
  await page.keyboard.press('1');
  await saved();
  expect((await stored(tweet)).label).toBe('1');
});

test('the next tweet does not wait for the disk, and "Saved" does', async () => {
  const held: Route[] = [];
  await page.route('**/label.set', (route) => void held.push(route));
  const tweet = await shown();
  await page.keyboard.press('1');
  expect(await shown()).not.toBe(tweet);
  await expect.poll(() => held.length).toBe(1);
  expect(await lastDecision().textContent()).toContain('Saving…');
  await held[0].continue();
  await saved();
  expect((await stored(tweet)).label).toBe('1');
});

test('a failed save stops labelling until it is retried or discarded', async () => {
  const failure = { code: 'storage', message: 'The disk is full.' };
  const failOnce = () => page.route('**/label.set', (route) => route.fulfill({ json: { failure } }), { times: 1 });
  const alert = page.getByRole('alert').filter({ hasText: 'The disk is full.' });

  await failOnce();
  const retried = await shown();
  await page.keyboard.press('2');
  await alert.waitFor();
  const discarded = await shown();
  await page.keyboard.press('1');
  expect(await shown()).toBe(discarded);
  expect(await lastDecision().textContent()).toContain('Not saved');
  await expectAccessible(page);
  await button(alert, 'Try again').click();
  await saved();
  expect((await stored(retried)).label).toBe('2');

  await failOnce();
  await page.keyboard.press('2');
  await button(alert, 'Discard').click();
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect.poll(shown).toBe(discarded);
  expect((await stored(discarded)).label).toBeNull();
});

test('markup stays text, and selected words join a list', async () => {
  await window.call('corpus.label', { filter: {}, class: null });
  await search('markup', 'markup <img src=x> & wobblytoes here');
  await card()
    .getByText('wobblytoes')
    .evaluate((element) => {
      const text = [...element.childNodes].find((node) => node.textContent!.includes('wobbly'))!;
      const start = text.textContent!.indexOf('wobbly');
      getSelection()!.setBaseAndExtent(text, start + 2, text, start + 7);
    });
  await button(card(), 'BirthDef').click();
  await expect.poll(() => card().locator('mark[data-lists*=BirthDef]').textContent()).toBe('wobblytoes');
});

test('duplicates are shown once, and take the label only when asked', async () => {
  await search('clinic', 'Local headline');
  await page.getByText('Also label its 2 duplicates').waitFor();
  const count = () => window.call('corpus.count', { filter: { search: 'clinic', status: 'labelled' } });
  await page.keyboard.press('ArrowRight');
  await button(page, 'Go through the skipped ones').click();
  await card().waitFor();
  await page.keyboard.press('3');
  await saved();
  await page.getByText('Nothing left in this queue').waitFor();
  expect(await count()).toBe(1);
  await page.keyboard.press('u');
  await card().waitFor();
  await page.keyboard.type('d3');
  await saved();
  expect(await count()).toBe(3);
});

test('a test tweet shows no guess and gives no terms', async () => {
  await chooseFromMenu(page, /^Queue/, 'Test sample');
  await card().getByText('w200').waitFor();
  await page.getByText('Guesses are never shown for test tweets.').waitFor();
  await page.getByText('0 of 1 test tweets labelled').waitFor();
  await page.keyboard.press('a');
  await page.getByText('Terms are never taken from test tweets').waitFor();
  expect(window.errors).toEqual([]);
});
