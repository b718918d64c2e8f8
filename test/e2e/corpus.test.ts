import type { Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import type { Filter } from '../../src-main/contract/corpus.ts';
import { inventedTweets } from '../support/invented-tweets.ts';
import { createProject } from '../support/project.ts';
import { allowMocks, button, chooseFromMenu, expectAccessible, goTo } from '../support/screens.ts';
import { openWindow, type OpenWindow } from '../support/window.ts';

let window: OpenWindow;
let page: Page;

beforeAll(async () => {
  const { path, workbench, call } = await createProject();
  await call('imports.run', { paths: [inventedTweets(400)] });
  await workbench.close();
  window = await openWindow(path);
  page = window.page;
  await allowMocks(page);
});
beforeEach(async () => {
  await page.reload();
  await page.getByRole('article').waitFor();
  await goTo(page, 'Corpus');
  await row('w1').waitFor();
});
afterAll(() => window.close());

const row = (word: string) => page.getByRole('row').filter({ hasText: new RegExp(`(^|\\s)${word} `) });
const showing = (count: string) => page.locator('header').getByText(count, { exact: true }).waitFor();
const count = (filter: Filter) => window.call('corpus.count', { filter });

test('searches, filters and sorts, accessibly', async () => {
  await page.keyboard.type('/w1*');
  await showing('111 tweets');
  await page.keyboard.press('Enter');
  await page.keyboard.press('f');
  await page.getByLabel('List', { exact: true }).selectOption('BirthDef');
  await showing('11 tweets');
  await row('w10').getByText('spina bifida').click();
  await page.getByRole('complementary', { name: 'Tweet details' }).getByText('1010').waitFor();
  await expectAccessible(page);

  await chooseFromMenu(page, /^Sort/, 'Import order');
  await page.keyboard.press('ArrowDown');
  expect(await page.getByRole('menu').count()).toBe(0);
  await button(page, 'Reverse the order').click();
  await expect.poll(() => page.getByRole('row').nth(1).textContent()).toContain('w190 ');
  await button(page, 'List: BirthDef').click();
  await showing('111 tweets');
  await page.getByRole('searchbox').fill('nowhere');
  await page.getByText('No tweet matches').waitFor();
  await expectAccessible(page);
});

test("shows one author's tweets, goes back, and hands a search to Label", async () => {
  await page.keyboard.type('ja');
  await button(page, 'Author: 501').waitFor();
  await showing('10 tweets');
  await page.keyboard.press('Alt+ArrowLeft');
  await showing('400 tweets');
  await button(row('w3'), '502').click();
  await button(page, 'Label these').click();
  await page.getByRole('article').getByText('w3 ').waitFor();
});

test('labels a row by key, and a range as one undo step', async () => {
  await page.keyboard.type('j2');
  await row('w2').getByText('possible defect').waitFor();
  await row('w6').click({ modifiers: ['Shift'] });
  await page.getByText('5 selected').waitFor();
  await chooseFromMenu(page, 'Label as', 'non-defect');
  await page.getByText('Labelled 5 tweets as non-defect.').waitFor();
  expect(await count({ labels: ['3'] })).toBe(5);
  await button(page, 'Undo').click();
  await row('w2').getByText('possible defect').waitFor();
  expect(await count({ status: 'labelled' })).toBe(1);
});

test('deletes all but one after asking, and undoes it', async () => {
  await page.keyboard.press('Control+a');
  await page.keyboard.press('x');
  await page.keyboard.press('Delete');
  await button(page.getByRole('dialog'), 'Delete 399 tweets').click();
  await showing('1 tweet');
  await row('w1').waitFor();
  await page.keyboard.press('Control+z');
  await showing('400 tweets');
});

test("the desktop's menu undoes typing in a field, else the last change, and opens screens", async () => {
  await page.addInitScript(() => {
    globalThis.EventSource = class extends EventSource {
      constructor(address: string | URL) {
        super(address);
        Object.assign(globalThis, { events: this });
      }
    };
  });
  await page.reload();
  await goTo(page, 'Corpus');
  const menu = (command: string) =>
    page.evaluate(
      (data) => (globalThis as any).events.dispatchEvent(new MessageEvent('message', { data })),
      JSON.stringify({ type: 'menu', command }),
    );

  await row('w1').waitFor();
  await page.keyboard.press('3');
  await row('w1').getByText('non-defect').waitFor();
  await page.keyboard.type('/w');
  await menu('undo');
  expect(await page.getByRole('searchbox').inputValue()).toBe('');
  expect(await count({ labels: ['3'] })).toBe(1);
  await page.keyboard.press('Escape');
  await menu('undo');
  await expect.poll(() => count({ labels: ['3'] })).toBe(0);
  await menu('export');
  await page.getByRole('heading', { level: 1, name: 'Export' }).waitFor();
  await menu('new-project');
  await page.getByRole('dialog', { name: 'New project' }).waitFor();
});

test('scrolls through a million rows, a wheel step at a time or straight to the end', async () => {
  const [sample] = await window.call('corpus.page', { limit: 1 });
  await page.route('**/corpus.count', (route) => route.fulfill({ json: { value: 1_000_000 } }));
  await page.route('**/corpus.page', (route) => {
    const { offset = 0, limit } = route.request().postDataJSON();
    const numbers = Array.from({ length: Math.min(limit, 1_000_000 - offset) }, (_, step) => offset + step + 1);
    return route.fulfill({ json: { value: numbers.map((tweet) => ({ ...sample, tweet, text: `w${tweet} text` })) } });
  });
  await page.getByRole('searchbox').fill('text');
  await showing('1,000,000 tweets');
  const grid = page.getByRole('grid');
  const gapBelow = async (word: string) => {
    const [outer, inner] = [(await grid.boundingBox())!, (await row(word).boundingBox())!];
    return Math.round(outer.y + outer.height - inner.y - inner.height);
  };

  await grid.evaluate((element) => (element.scrollTop = element.scrollHeight));
  await expect.poll(() => gapBelow('w1000000')).toBe(0);
  await grid.hover();
  await page.mouse.wheel(0, -104);
  await expect.poll(() => gapBelow('w999998')).toBe(0);
  expect(await page.getByRole('row').count()).toBeLessThan(40);

  await grid.press('End');
  await expect.poll(() => gapBelow('w1000000')).toBe(0);
  await grid.press('Home');
  await row('w1').waitFor();
  expect(window.errors).toEqual([]);
});
