import { expect, type Locator, type Page } from '@playwright/test';

export async function openHeroes(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Heroes', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Add hero' })).toBeVisible();
}

export function heroRow(page: Page, text: string): Locator {
  return page.getByRole('option').filter({ hasText: text });
}

/** Drops a file on the window, as from a file manager. */
export async function dropFile(page: Page, name: string, text: string, times = 1): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text.repeat(file.times)], file.name));
      return transfer;
    },
    { name, text, times },
  );
  await page.getByRole('main').dispatchEvent('dragover', { dataTransfer });
  await expect(page.getByText(/^Drop to /)).toBeVisible();
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}
