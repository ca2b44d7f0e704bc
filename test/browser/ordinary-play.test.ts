import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { GENERATIONS, openTable, type Seat } from "../support/browser.ts";
import { button, promptOf } from "../support/controls.ts";
import { lastNotice } from "../support/readings.ts";

/** Brannoch is a warrior of level 5 with Strength 17, chain mail and a shield. A leech has 3 Hit Dice and armor class 7. */
async function brannochsTable(generation: 13 | 14) {
  const table = await openTable({ generation });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Second Player")];
  const sheet = await player.openSheet("Brannoch");
  await player.click(button(sheet, "Combat & gear"));
  const roll = async (seat: Seat, control: Locator, ...dice: number[]) => {
    table.dice(...dice);
    await seat.click(control);
    expect(table.diceLeft).toEqual([]);
    return gm.text(gm.lastCard);
  };
  const hp = async (name: string) => (await gm.actor(name)).system.hp.value;
  const stats = () => player.text(sheet.locator('[data-tab="combat"] .osp-stats'));
  return { table, gm, player, sheet, roll, hp, stats };
}

describe.each(GENERATIONS)("ordinary play in v%i", (generation) => {
  test("a fighter attacks, deals and undoes damage, changes armor, saves and counts coins", async () => {
    const { table, gm, player, sheet, roll, hp, stats } = await brannochsTable(generation);
    const sword = button(sheet, "Long Sword");
    expect(await stats()).toBe("Armor class 4 THAC0 16 Movement 12");
    expect(await roll(player, sword, 11, 2)).toMatch(/Hits armor class 4 or worse.*3 damage/);

    await player.target("Whisper Leech 1");
    expect(await roll(player, sword, 7)).toMatch(/Miss.*Needs 8 or more/);
    const told = await player.text(player.lastCard);
    expect(told).toMatch(/Needs 15, less the target's armor class THAC0 16, Strength[^,]*−1/);
    expect(told).not.toMatch(/Needs 8|−7/);
    expect(await roll(player, sword, 8, 5)).toMatch(/Hit.*6 damage/);
    expect(await hp("Whisper Leech 1")).toBe(14);
    const deal = button(player.page.locator("#chat"), "Deal 6 damage to Whisper Leech 1");
    await deal.dblclick();
    expect([await hp("Whisper Leech 1"), await hp("Whisper Leech 2")]).toEqual([8, 14]);
    expect(await deal.isDisabled()).toBe(true);
    await player.click(button(player.lastCard, "Undo"));
    expect(await hp("Whisper Leech 1")).toBe(14);
    expect(await deal.isEnabled()).toBe(true);

    await player.click(sword, { modifiers: ["Shift"] });
    const prompt = promptOf(player);
    await prompt.getByRole("textbox").fill("-2");
    expect(await roll(player, button(prompt, "Roll"), 9)).toMatch(/Miss.*Needs 10 or more/);

    await player.click(button(sheet, "Take off Shield"));
    expect(await stats()).toContain("Armor class 5");
    await player.drag(await player.packEntry("equipment", "Plate Mail"), sheet);
    expect(await lastNotice(player)).toContain("already wears Chain Mail");
    await player.openSheet("Brannoch");
    await player.click(button(sheet, "Put on Plate Mail"));
    expect(await stats()).toContain("Armor class 3");
    const chain = await player.openSheet("Brannoch", "Chain Mail");
    await player.click(chain.getByLabel("Worn"));
    await player.click(button(chain, "Close Window"));
    expect(await stats()).toContain("Armor class 5");

    expect(await roll(player, button(sheet, "Death 11"), 11)).toMatch(/Saved.*Needs 11 or more/);
    expect(await roll(player, button(sheet, "Spell 14"), 13)).toContain("Failure");
    expect(await roll(player, button(sheet, "Str"), 17)).toMatch(/Strength check Success/);
    await gm.updateActor("Brannoch", { "system.abilities.str": 21 });
    await button(sheet, "Str").hover();
    expect(await player.text(player.tooltip)).toBe("Strength check: 95%");
    expect(await roll(player, button(sheet, "Str"), 20)).toContain("Failure");

    await player.fill(sheet.getByLabel("Gold"), "1,200");
    await player.fill(sheet.getByLabel("Gold"), "-50");
    await player.fill(sheet.getByLabel("Experience"), "+270");
    expect((await gm.actor("Brannoch")).system).toMatchObject({ coins: { gp: 1150 }, xp: 16_270 });

    await gm.updateActor("Brannoch", { "system.initiative": -2 });
    await gm.startCombat("Brannoch");
    await gm.click(button(gm.page.locator("#sidebar"), "Combat"));
    table.dice(6);
    await gm.click(button(gm.page.locator("#sidebar"), "Roll initiative"));
    expect(await gm.text(gm.page.locator(".combat-tracker"))).toBe("Brannoch 4");
  });

  test("the house rules change the sheets, and a monster fights from one page", async () => {
    const { gm, player, sheet, roll, hp, stats } = await brannochsTable(generation);
    const leech = await gm.openSheet("Whisper Leech 1");
    await gm.target("Brannoch");
    expect(await gm.text(leech.locator(".window-title"))).toBe("Monster: Whisper Leech 1");
    expect(await gm.text(leech)).toMatch(/Armor class 7 THAC0 17 Movement 6.*Death 13.*Bite.*MAC 9/);
    expect(await roll(gm, button(leech, "Bite"), 12)).toMatch(/Miss.*Needs 13 or more/);

    await gm.setSetting("ascendingArmor", true);
    await gm.setSetting("singleSave", true);
    expect(await stats()).toBe("Armor class 16 Attack bonus +4 Movement 12");
    expect(await roll(gm, button(leech, "Bite"), 12)).toMatch(/Miss.*total 15.*Against armor class 16/);
    expect(await roll(gm, button(leech, "Bite"), 13, 4)).toContain("Hit");
    await gm.click(button(gm.lastCard, "Deal 4 damage to Brannoch"));
    expect(await hp("Brannoch")).toBe(34);

    expect(await sheet.locator("[data-kind=save]").allInnerTexts()).toEqual(["Save 10"]);
    expect(await roll(player, button(sheet, "Save 10"), 10)).toContain("Saved");
    expect(await roll(gm, button(leech, "Save 14"), 13)).toContain("Failure");

    await gm.updateActor("Brannoch", { "system.conditions": [{ id: "a", kind: "stunned", until: null }] });
    await player.click(button(sheet, "Long Sword"));
    expect(await lastNotice(player)).toContain("Brannoch cannot do that now: Stunned.");
  });
});

test("a spell is made on the sheet, saved against, used up and slept back", async () => {
  const { gm, player, sheet, roll, hp } = await brannochsTable(13);
  const prompt = promptOf(player);
  await player.click(button(sheet, "New item"));
  await prompt.getByLabel("Kind").selectOption("ability");
  await player.click(button(prompt, "Confirm"));
  const item = player.page.locator(".osp-item");
  await player.fill(item.getByLabel("Name", { exact: true }), "Cinders");
  await player.fill(item.getByLabel("Uses a day"), 1);
  await player.fill(item.locator('[name="system.formula"]'), "1D4 + @level");
  for (const [field, value] of Object.entries({ effect: "damage", save: "spell" })) {
    await item.locator(`[name="system.${field}"]`).selectOption(value);
    await player.session.settle();
  }
  await player.click(button(item, "Close Window"));

  const cinders = button(sheet, "Cinders");
  await player.target("Whisper Leech 1", "Whisper Leech 2");
  await roll(player, cinders, 4);
  const card = gm.cards.first();
  expect(await roll(gm, button(card, "Whisper Leech 1: save for half"), 16)).toMatch(/Saved.*takes 4 damage/);
  await gm.click(button(card, "Whisper Leech 2: save for half"), { modifiers: ["Shift"] });
  await promptOf(gm).getByRole("textbox").fill("-1");
  expect(await roll(gm, button(promptOf(gm), "Roll"), 16)).toMatch(/Failure.*takes 9 damage/);
  expect([await hp("Whisper Leech 1"), await hp("Whisper Leech 2")]).toEqual([10, 5]);
  expect(await button(card, "Deal 9 damage to Whisper Leech 1").isDisabled()).toBe(true);

  await player.click(cinders);
  expect(await lastNotice(player)).toContain("Cinders has no uses left.");
  await player.click(button(sheet, "Rest"));
  await player.click(button(prompt, "Rest"));
  expect(await player.text(sheet.getByRole("listitem").filter({ hasText: "Cinders" }))).toContain("1 of 1");
  await expectAccessible(player, "ordinary-play", sheet);
});
