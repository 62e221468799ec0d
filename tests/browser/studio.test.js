// Makes decks in the studio, as a user would.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  assertAccessible,
  assertFitsWidth,
  change,
  DESKTOP,
  launch,
  MARKUP,
  open,
  PHONE,
  previewed,
  run,
  startStudio,
  symbolsOn,
  temporaryFolder,
} from "./harness.js";
import { photo, writeDrawings } from "./pictures.js";

/** @typedef {import("./harness.js").Page} Page */

const browser = await launch();
after(() => browser.close());

/** @param {import("./harness.js").Scope} scope */
async function studio(scope, device = DESKTOP) {
  const address = await startStudio(scope);
  const { page, faults } = await open(scope, browser, address, device);
  await previewed(page);
  return { page, faults, address, folder: temporaryFolder(scope) };
}

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, button: string) => Promise<Buffer>} */
async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function typeList(page, text) {
  await press(page, "Words");
  await page.fill("#list-text", text);
  await change(page, () => press(page, "Use these words"));
}

test("a folder becomes the PDF that `make` writes, with the cards that were shown", async (t) => {
  const { page, faults, folder } = await studio(t);
  assert.equal(await page.locator("#cards figure").count(), 57);
  writeDrawings(join(folder, "stars"), 11);
  await change(page, () => page.setInputFiles("#folder-picker", join(folder, "stars")));
  await change(page, () => page.getByLabel("Leave out 4 for 7 cards").check());
  assert.equal(await page.innerText("#headline"), "7 cards, 3 symbols on each");
  assert.equal(await page.locator(".tile.spare").count(), 4);
  await change(page, () => page.getByLabel("Add 2 more for 13 cards").check());
  await change(page, () => page.getByLabel("Hexagon").check());
  await change(page, () => page.getByLabel("Card size").fill("70"));

  await page.reload();
  await previewed(page);
  assert.equal(await page.getByLabel("Card size").inputValue(), "70mm");
  const pdf = await download(page, "Download PDF");
  run(folder, "make", "stars", "--fit", "fill", "--shape", "hexagon", "--size", "70mm");
  assert.ok(pdf.equals(readFileSync(join(folder, "deck.pdf"))));
  run(folder, "verify", "deck.onematch.json");
  const shown = () =>
    page
      .locator("#cards svg")
      .evaluateAll((cards) =>
        cards.map((card) =>
          [...card.querySelectorAll("[data-id]")]
            .map((own) => Number(own.getAttribute("data-id")))
            .sort(),
        ),
      );
  /** @type {{ cards: { symbols: number[] }[] }} */
  const manifest = JSON.parse(readFileSync(join(folder, "deck.onematch.json"), "utf8"));
  const printed = manifest.cards.map((card) => card.symbols.sort());
  assert.deepEqual(await shown(), printed);
  await change(page, () => press(page, "Shuffle"));
  assert.notDeepEqual(await shown(), printed);
  await change(page, () => press(page, "Undo"));
  assert.deepEqual(await shown(), printed);
  await page.getByRole("tab", { name: "Sheets" }).click();
  assert.equal(await page.locator("#sheets [data-id]").count(), 13 * 4);
  assert.deepEqual(faults, []);
});

test("pictures are dropped, cropped, renamed and removed, and the project keeps it all", async (t) => {
  const { page, faults, folder } = await studio(t);
  await change(page, () =>
    page.setInputFiles("#file-picker", writeDrawings(join(folder, "stars"), 7)),
  );
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], "IMG_1.jpg"));
      dropped.items.add(new File([], "empty.png"));
      return dropped;
    },
    [...(await photo(page))],
  );
  await change(page, () => page.dispatchEvent("body", "drop", { dataTransfer }));

  await press(page, "empty, cannot be used, has a warning");
  assert.match(await page.innerText("#editor-notes"), /the file is empty/);
  await change(page, () => press(page, "Remove"));
  await page.locator(".tile", { hasText: "star 7" }).focus();
  await change(page, () => page.keyboard.press("Delete"));
  await page.locator(".tile", { hasText: "IMG_1" }).click();
  const box = await page.locator(".cropper").boundingBox();
  assert.ok(box);
  await page.mouse.move(box.x + box.width / 4, box.y + box.height / 4);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height + 50, { steps: 4 });
  await page.mouse.up();
  await page.locator(".frame").press("ArrowRight");
  await page.getByLabel("Name", { exact: true }).fill("Gran");
  await assertAccessible(page);
  await change(page, () => press(page, "Save"));

  const project = await download(page, "Save project");
  const crop = project.toString().match(/name = "Gran"\ncrop = "(.*)"/)?.[1] ?? "";
  assert.deepEqual(
    crop.split(" ").map((share) => Math.round(Number.parseFloat(share))),
    [27, 25, 25, 75],
  );
  const names = await page.locator(".tile").allInnerTexts();
  assert.deepEqual(names, [...[1, 2, 3, 4, 5, 6].map((number) => `star ${number}`), "Gran"]);
  await change(page, () => press(page, "Start again"));
  writeFileSync(join(folder, "project.zip"), project);
  await change(page, () => page.setInputFiles("#file-picker", join(folder, "project.zip")));
  assert.deepEqual(await page.locator(".tile").allInnerTexts(), names);
  await page.getByText("2 symbols removed").click();
  await change(page, () => press(page, "Put back star 7"));
  assert.equal(await page.locator(".tile", { hasText: "star 7" }).count(), 1);
  assert.deepEqual(faults, []);
});

test("words stay text, in the tray, in messages and in the game", async (t) => {
  const { page, faults } = await studio(t);
  await typeList(page, [...MARKUP, MARKUP[1]].join("\n"));
  assert.deepEqual(await page.locator(".tile:not(.spare) .name").allTextContents(), MARKUP);
  assert.ok((await page.textContent("#notes"))?.includes(`“${MARKUP[1]}” is already in`));
  await page.getByRole("tab", { name: "Play" }).click();
  const game = page.frameLocator("iframe");
  await (await symbolsOn(game)).match.click();
  assert.equal(await game.locator("#score").innerText(), "1");
  for (const frame of page.frames())
    assert.equal(await frame.evaluate(() => "harmed" in window), false);
  assert.deepEqual(faults, []);
});

test("a fault is shown where it is, and its hint leads to the cure", async (t) => {
  const { page } = await studio(t);
  await typeList(page, "3 × 4, 12\n2 × 6, 12\n1 + 1, 2");
  assert.equal(await page.innerText("#headline"), "No deck yet");
  assert.deepEqual(await page.locator(".tile.error").allInnerTexts(), ["3 × 4", "2 × 6"]);
  await assertAccessible(page);

  await press(page, "Sets");
  await page.getByLabel("Keep the symbols").uncheck();
  await change(page, () => page.getByRole("button", { name: /^Shapes/ }).click());
  await page.getByLabel("Card size").fill("big");
  await page.keyboard.press("Enter");
  await page.locator('[data-setting="size"] .problem', { hasText: "big" }).waitFor();
  await change(page, () => page.getByLabel("Card size").fill("20mm"));
  await page.locator("#notes").getByRole("button", { name: "Gap between symbols" }).click();
  assert.equal(await page.locator("#setting-gap:focus").count(), 1);
});

test("a vendor's template downloads images", async (t) => {
  const { page } = await studio(t);
  await typeList(page, "sun\nmoon\nstar\ncloud\nrain\nsnow\nwind");
  await change(page, () => page.getByLabel("Print shop").check());
  await change(page, () => page.getByLabel("Template").selectOption("mpc-poker"));
  await change(page, () => page.getByLabel("Backs", { exact: true }).selectOption("pattern"));
  const archive = await download(page, "Download images");
  assert.ok(archive.includes("card-07.png") && archive.includes("back.png"));
  const size = archive.indexOf("IHDR") + 4;
  assert.deepEqual([archive.readUInt32BE(size), archive.readUInt32BE(size + 4)], [822, 1122]);
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`axe finds nothing on a ${name}`, async (t) => {
    const { page, faults } = await studio(t, device);
    await assertAccessible(page);
    for (const dialog of ["Sets", "Words"]) {
      await press(page, dialog);
      await assertAccessible(page);
      await page.keyboard.press("Escape");
    }
    await typeList(page, `${"a very long line of words ".repeat(3)}\nsun\nmoon`);
    await page.getByRole("tab", { name: "Cards" }).press("ArrowRight");
    await page.locator("details").evaluateAll((folds) => {
      for (const fold of folds) fold.setAttribute("open", "");
    });
    await assertAccessible(page);
    await assertFitsWidth(page);
    assert.deepEqual(faults, []);
  });
}

test("another site that knows the address cannot change the project", async (t) => {
  const { page, address } = await studio(t);
  const site = createServer((_, response) => response.end("another site")).listen(0, "127.0.0.1");
  t.after(() => site.close());
  await new Promise((resolve) => site.once("listening", resolve));
  const { port } = /** @type {import("node:net").AddressInfo} */ (site.address());
  const other = (await open(t, browser, `http://127.0.0.1:${port}/`)).page;
  const post = (/** @type {Page} */ from, /** @type {string} */ title) =>
    from.evaluate(
      ([address, title]) => {
        const body = JSON.stringify({ ask: "edit", edit: { do: "set", settings: { title } } });
        return fetch(`${address}message`, { method: "POST", mode: "no-cors", body }).then(
          String,
          String,
        );
      },
      [address, title],
    );
  await post(page, "Ours");
  await post(other, "Theirs");
  await page.reload();
  await previewed(page);
  assert.equal(await page.getByLabel("Title").inputValue(), "Ours");
});
