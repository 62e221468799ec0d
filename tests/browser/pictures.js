// Makes pictures to upload.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Writes `count` different drawings into a new folder, and returns their paths.
 * @param {string} folder
 * @param {number} count
 */
export function writeDrawings(folder, count) {
  mkdirSync(folder);
  return Array.from({ length: count }, (_, index) => {
    const tips = 2 * (3 + (index % 5));
    const points = Array.from({ length: tips }, (_, tip) => {
      const [angle, radius] = [(2 * Math.PI * tip) / tips, tip % 2 ? 22 : 48];
      return `${50 + radius * Math.sin(angle)},${50 - radius * Math.cos(angle)}`;
    });
    const star = `<polygon points="${points.join(" ")}" fill="hsl(${index * 137}, 80%, 40%)"/>`;
    const path = join(folder, `star ${index + 1}.svg`);
    writeFileSync(
      path,
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${star}</svg>`,
    );
    return path;
  });
}

/**
 * A JPEG file of 1200 × 800 pixels that has no plain background.
 * @param {import("./harness.js").Page} page
 */
export async function photo(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 800 });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    for (let x = 0; x < 1200; x += 10) {
      pen.fillStyle = `hsl(${x / 4}, 70%, 45%)`;
      pen.fillRect(x, 0, 10, 800);
    }
    return canvas.toDataURL("image/jpeg");
  });
  return Buffer.from(address.split(",")[1], "base64");
}
