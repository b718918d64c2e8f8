import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { scratchFile } from './scratch.ts';

/** Opens a screen from the sidebar, and waits for it. */
export async function goTo(page: Page, screen: string): Promise<void> {
  await page
    .getByRole('navigation')
    .getByRole('button', { name: new RegExp(`^${screen}`) })
    .click();
  await page.getByRole('heading', { level: 1, name: screen }).waitFor();
}

/** Chromium can miss a request made just after interception is switched on, so it is on before the page loads, and stays on. */
export async function allowMocks(page: Page): Promise<void> {
  await page.context().route('**/never-asked-for', (route) => route.abort());
  await page.reload();
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export async function chooseFromMenu(page: Page, menu: string | RegExp, item: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).first().click();
  await page.getByRole('menu').waitFor({ state: 'detached' });
}

/** Presses a button that asks for files, and gives it these. */
export async function chooseFiles(page: Page, opener: string, paths: string | string[]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, opener).click()]);
  await chooser.setFiles(paths);
}

/** Presses a button that saves a file, and gives the file's path. */
export async function download(page: Page, saver: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, saver).click()]);
  const path = scratchFile(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** Checks every rule of axe in the light theme, and those that depend on colour in the dark one too. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // The window has no frames, so axe needs no second page to gather their results in.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(faults, `In the ${colorScheme} theme`).toEqual([]);
  }
}
