// Saves files that are made in the browser.
import { byId, element, find } from "./dom.js";

/** Twice the picture's own size stays sharp on a slide. */
const PNG_SCALE = 2;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function save(content, name) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

async function savePng() {
  const { href, download } = find("#save-svg", HTMLAnchorElement);
  try {
    const image = element("img", { src: href });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    save(await canvas.convertToBlob(), download.replace(/svg$/, "png"));
  } catch {
    byId("notice").textContent = "The browser could not make a PNG of this picture. Try saving it as SVG.";
  }
}

byId("save-png").addEventListener("click", savePng);
