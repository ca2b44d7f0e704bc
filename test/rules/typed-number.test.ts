import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, Refusal } from "../../src/rules/core/refusal.ts";
import { readTypedNumber } from "../../src/rules/core/typed-number.ts";

const POOL = { min: 0, max: 5000 };

test.each([
  ["12", 12],
  [" 12 ", 12],
  ["１２", 12],
  ["12.0", 12],
  ["1,200", 1200],
  ["1 200", 1200],
  ["+5", 25],
  ["- 4", 16],
  ["−4", 16],
  ["-99", 0],
  ["+9999", 5000],
])("%j over 20 is %i", (typed, value) => {
  expect(readTypedNumber(typed, "Pool", POOL, 20)).toBe(value);
});

test("a sign is only a sign where the figure can be negative", () => {
  expect(readTypedNumber("-2", "Bonus", { min: -9, max: 9 }, 5)).toBe(-2);
});

test("a decimal comma is a decimal point", () => {
  expect(readTypedNumber("12,0", "Pool", POOL)).toBe(12);
});

test.each([
  ["", "blank"],
  ["1e3", "notNumber"],
  ["1d6", "notNumber"],
  ["Infinity", "notNumber"],
  ["1.5", "notWhole"],
  ["5001", "outOfRange"],
])("%j is refused as %s", (typed, code) => {
  expect(() => readTypedNumber(typed, "Pool", POOL, 20)).toThrow(`input.${code}`);
});

test("whatever is typed gives a whole number within the limits, or a refusal", () => {
  const typing = fc.oneof(fc.string(), fc.string({ unit: fc.constantFrom(..."0123456789+-., ") }));
  const property = fc.property(typing, fc.integer({ min: 0, max: 5000 }), (typed, current) => {
    const read = attempt(() => readTypedNumber(typed, "Pool", POOL, current));
    return read instanceof Refusal || (Number.isInteger(read) && read >= 0 && read <= 5000);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
