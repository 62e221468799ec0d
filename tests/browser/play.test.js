// Plays the page that `onematch play` writes.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertAccessible,
  assertFitsWidth,
  DESKTOP,
  launch,
  MARKUP,
  open,
  PHONE,
  run,
  symbolsOn,
  temporaryFolder,
} from "./harness.js";

const browser = await launch();
after(() => browser.close());

/**
 * @param {import("./harness.js").Scope} scope
 * @param {string[]} words
 */
async function game(scope, words, device = DESKTOP) {
  const folder = temporaryFolder(scope);
  writeFileSync(join(folder, "markup.txt"), MARKUP.join("\n"));
  run(folder, "play", ...words);
  return open(scope, browser, pathToFileURL(join(folder, "game.html")).href, device);
}

/** @param {import("./harness.js").Page} page */
const nextRound = (page) => page.locator("#table:not(.found)").waitFor();

test("a miss costs nothing, and the match scores", async (t) => {
  const { page, faults } = await game(t, ["set:animals"]);
  await assertAccessible(page);
  const { match, other } = await symbolsOn(page);
  await other.click();
  assert.match(await page.innerText("#message"), /Look again/);
  assert.equal(await page.innerText("#score"), "0");
  await other.click();
  await other.click();
  assert.equal(await page.getAttribute(".hinted", "data-id"), await match.getAttribute("data-id"));
  await page.locator("#time", { hasNotText: "0:00" }).waitFor();
  await match.dblclick();
  assert.equal(await page.innerText("#score"), "1");
  await nextRound(page);
  assert.equal(await page.locator(".hinted").count(), 0);
  assert.match(await page.innerText("#credit"), /Twemoji/);
  assert.deepEqual(faults, []);
});

test("a whole game of pairs by touch deals a card of each pile", async (t) => {
  const { page, faults } = await game(t, ["set:addition"], PHONE);
  await assertFitsWidth(page);
  for (const card of await page.locator(".card").all()) {
    const box = await card.boundingBox();
    assert.ok(box && box.y + box.height <= 720 && box.height > 220);
  }
  for (let round = 0; round < 10; round += 1) {
    await nextRound(page);
    const { names, match } = await symbolsOn(page);
    assert.ok(
      names[0].every((name) => name.includes("+")) && names[1].every((name) => /^\d+$/.test(name)),
    );
    await match.tap();
  }
  await page.getByText(/You found 10 matches in \d+:\d\d, without a miss/).waitFor();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Play again" }).tap();
  await page.locator("#score", { hasText: /^0$/ }).waitFor();
  assert.deepEqual(faults, []);
});

test("the keyboard alone wins a round", async (t) => {
  const { page } = await game(t, ["set:shapes"]);
  const { match } = await symbolsOn(page);
  await page.keyboard.press("ArrowRight");
  for (let step = 0; step < 8; step += 1) await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".card").last().locator(":focus").count(), 1);
  for (let step = 0; step < 8; step += 1) {
    if (await match.evaluate((symbol) => symbol.matches(":focus"))) break;
    await page.keyboard.press("Shift+Tab");
  }
  await page.keyboard.press("Enter");
  assert.equal(await page.innerText("#score"), "1");
  await nextRound(page);
  assert.equal(await page.locator(".symbol:focus").count(), 1);
});

test("words and the title stay text", async (t) => {
  const { page, faults } = await game(t, [
    "markup.txt",
    "--separator",
    "none",
    "--title",
    MARKUP[0],
  ]);
  assert.equal(await page.innerText("h1"), MARKUP[0]);
  const { names, match } = await symbolsOn(page);
  assert.ok(
    names.flat().every((name) => MARKUP.includes(name)),
    String(names),
  );
  await match.click();
  assert.equal(
    await page.evaluate(() => "harmed" in window || document.querySelector("img, b")),
    null,
  );
  assert.deepEqual(faults, []);
});
