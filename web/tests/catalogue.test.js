import { join } from "node:path";
import { expect, test } from "vitest";
import { CATALOGUE, faultOf, faultsIn, gather, tagsIn, writeCatalogue } from "../plugins/catalogue.ts";
import { callsIn } from "../plugins/script-source.ts";

const ROOT = join(import.meta.dirname, "../..");

test("the catalogue holds every message in the sources (`make messages` writes it)", async () => {
  await expect(await writeCatalogue(gather(ROOT))).toMatchFileSnapshot(join(ROOT, CATALOGUE));
});

test.each(tagsIn(ROOT).slice(1))("the catalogue %s has every message, with its English's values", async (tag) => {
  expect(await faultsIn(ROOT, tag)).toEqual([]);
});

test.each([
  ["", "missing"],
  ["{m} ruchów", "its values must be { n }"],
  ["{n, plural, one {# ruch} other {# ruchu}", "Unexpected message end"],
  ["{n, plural, one {# ruch} other {# ruchów}}", "has no form for"],
])("the translation %j is refused", (translation, why) => {
  expect(faultOf("{n, plural, one {# move} other {# moves}}", translation, "pl")).toContain(why);
});

test.each([
  ['() => t("{n, plural, other {# of {total}}}", { n })', "its values must be { n, total }"],
  ['() => t("Done", { n })', "its values must be {  }"],
  ['() => t("Level " + n)', "plain literals"],
  ["() => <p>Done</p>", '"Done" needs t()'],
  ['() => <Button label="Done" />', '"Done" needs t()'],
  ['const label = t("Done")', "call this in a function"],
  ['() => t("{n, plural, other {#}", { n })', "Unexpected message end"],
])("the build refuses %s", (source, why) => {
  expect(() => callsIn("a.tsx", source)).toThrow(why);
});
