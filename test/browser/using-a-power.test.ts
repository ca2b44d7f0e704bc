import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "../support/browser.ts";
import { buttonFor, promptOf, undoOn } from "../support/controls.ts";
import { spoken, warnings } from "../support/readings.ts";

const ILYRA = "Ilyra Venn";
const psps = (sheet: Locator): Promise<string> => sheet.getByLabel("PSPs", { exact: true }).inputValue();

/** Catfall costs 4. Its score is 12: base 11, nothing for Dexterity 13, and 1 for level 5. */
async function withCatfall(generation: 13 | 14) {
  const table = await openTable({ generation });
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  const sheet = await player.openSheet(ILYRA);
  await player.drag(await player.packEntry("second-edition-powers", "Catfall"), sheet);
  await player.closeWindows();
  await player.openSheet(ILYRA);
  return { table, gm, player, sheet, catfall: buttonFor(sheet, "Catfall") };
}

describe.each(GENERATIONS)("v%i", (generation) => {
  test("a power dragged from the compendium is clicked, seen on both pages and undone", async () => {
    const { table, gm, player, sheet, catfall } = await withCatfall(generation);
    const gmSheet = await gm.openSheet(ILYRA);
    expect(await spoken(player, sheet.locator(".osp-row", { hasText: "Catfall" }))).toMatch(
      /Score 12 Cost 4 Chance 60%/,
    );

    table.dice(12);
    await player.click(catfall);
    for (const [seat, shown] of [[player, sheet] as const, [gm, gmSheet] as const]) {
      const card = await seat.text(seat.lastCard);
      for (const words of ["Catfall", "Score 12", "Base 11", "The safe drop is 50 feet", "73 → 69"]) {
        expect(card).toContain(words);
      }
      expect(await psps(shown)).toBe("69");
    }
    const rolls = await gm.run(() => game.messages.contents[0].rolls.map((roll) => [roll instanceof Roll, roll.total]));
    expect(rolls).toEqual([[true, 12]]);

    await player.click(undoOn(player.lastCard));
    expect([await psps(sheet), await psps(gmSheet)]).toEqual(["73", "73"]);
    expect(await gm.text(gm.lastCard)).toMatch(/undone/i);
    expect([await gm.cards.count(), await undoOn(gm.lastCard).count()]).toEqual([1, 0]);
  });

  test("shift-click asks for a modifier, and cancelling spends nothing", async () => {
    const { table, player, sheet, catfall } = await withCatfall(generation);
    const prompt = promptOf(player);
    const writes = await table.writesDuring(async () => {
      await player.click(catfall, { modifiers: ["Shift"] });
      await player.click(prompt.getByRole("button", { name: "Cancel" }));
    });
    expect(writes).toEqual([]);

    await player.click(catfall, { modifiers: ["Shift"] });
    await prompt.getByLabel("Modifier").fill("much");
    await player.click(prompt.locator("[type=submit]"));
    expect(await player.text(prompt)).toContain('Modifier needs a number, not "much".');
    await prompt.getByLabel("Modifier").fill("-3");
    table.dice(10);
    await player.page.keyboard.press("Enter");
    expect(await player.text(player.lastCard)).toMatch(/Failure.*Score 9/);
    expect(await psps(sheet)).toBe("71");
  });

  test("too few PSPs refuse a player, and the GM may override", async () => {
    const { table, gm, player, sheet, catfall } = await withCatfall(generation);
    await player.fill(sheet.getByLabel("PSPs", { exact: true }), "3");
    await player.click(catfall);
    expect((await warnings(player)).at(-1)).toMatch(/PSPs.*The GM can override/);
    expect(await player.cards.count()).toBe(0);

    await gm.click(buttonFor(await gm.openSheet(ILYRA), "Catfall"));
    table.dice(5);
    await gm.click(gm.dialog.getByRole("button", { name: "Yes" }));
    expect(await player.text(player.lastCard)).toContain("The GM overrode");
    expect(await psps(sheet)).toBe("0");
  });

  test("a power dragged to the hotbar makes a macro, which outlives a new name but not a deletion", async () => {
    const { table, player, sheet } = await withCatfall(generation);
    const row = sheet.locator(".osp-row", { hasText: "Catfall" });
    await player.drag(row, player.hotbarSlot(1));
    await player.drag(row, player.hotbarSlot(2));
    expect(await player.run(() => game.macros.map(({ name }) => name))).toEqual(["Catfall"]);

    await player.withActor(ILYRA, async ({ items }) => void (await items.getName("Catfall").update({ name: "Drop" })));
    table.dice(5);
    await player.click(player.hotbarSlot(1), { clickCount: 2 });
    expect([await player.cards.count(), await psps(sheet)]).toEqual([1, "69"]);

    await player.withActor(ILYRA, async ({ items }) => void (await items.getName("Drop").delete()));
    await player.click(player.hotbarSlot(1));
    expect((await warnings(player)).at(-1)).toContain("has been deleted");
  });
});
