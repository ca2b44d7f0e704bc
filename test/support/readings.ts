/** Reads what a seat can see of the table. */
import type { Locator } from "playwright-core";
import type { Seat } from "./browser.ts";

/** The newest card, which stays the same card when others follow. */
export const pinned = async (seat: Seat): Promise<Locator> => seat.cards.nth((await seat.cards.count()) - 1);

/** The names of the icons on a token. */
export const markers = (seat: Seat, token: string): Promise<(string | null)[]> =>
  seat.page
    .locator("#board .token", { hasText: token })
    .locator("img.status")
    .evaluateAll((icons) => icons.map((icon) => icon.getAttribute("alt")));

export const lastNotice = async (seat: Seat) => (await seat.notifications()).at(-1)?.message;

export const warnings = async (seat: Seat): Promise<string[]> =>
  (await seat.notifications()).filter(({ type }) => type !== "info").map(({ message }) => message);

export const hp = async (seat: Seat, name: string): Promise<number> => (await seat.actor(name)).system.hp.value;

export const itemsOf = async (seat: Seat, name: string, type: string): Promise<string[]> =>
  (await seat.actor(name)).items.filter((item) => item.type === type).map((item) => item.name);

/** A sheet's row as a screen reader has it, with each figure after its column's name. Buttons are left out. */
export async function spoken(seat: Seat, row: Locator): Promise<string> {
  await seat.session.settle();
  return [...(await row.ariaSnapshot()).matchAll(/- text: "?(.*?)"?$/gm)].map(([, text]) => text).join(" ");
}
