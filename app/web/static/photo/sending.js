// Sending a photo to the server. It goes in one request, and is no part of the page's state.

import { Refusal, request } from "../api.js";
import { t } from "../i18n.js";
import { catalogue } from "../kit/catalogue.js";

const LONGER_SIDE = 2400; // in pixels, and more than the server traces
const QUALITY = 0.92;

/** It goes by the content, since a name may be wrong or missing. @param {File} file */
export async function isPicture(file) {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 16).arrayBuffer()));
  return new RegExp(`^(${catalogue().picture_marks})`, "s").test(start);
}

/**
 * What the browser can't decode, such as a PDF or often a HEIC, goes as it is.
 * @param {"from" | "shape" | "copy"} purpose @param {File} file @param {AbortSignal} [signal]
 */
export async function sendPhoto(purpose, file, signal) {
  const body = await smallCopy(file).catch(() => file);
  const { most_photo_mb: megabytes, lang } = catalogue();
  if (body.size > megabytes * 1e6) {
    throw new Refusal(t("The page takes files of up to {megabytes} MB. Choose a smaller one.", { megabytes }));
  }
  const headers = { "Content-Type": "application/octet-stream", "File-Name": encodeURIComponent(file.name) };
  return request(`/api/photos/${purpose}?lang=${lang}`, { method: "POST", headers, body, signal });
}

/** @param {File} file */
async function smallCopy(file) {
  const picture = await createImageBitmap(file);
  const scale = LONGER_SIDE / Math.max(picture.width, picture.height);
  return jpegOf(picture, scale, QUALITY).finally(() => picture.close());
}

/**
 * A copy that is no larger, is upright, and says nothing of where it was taken.
 * @param {ImageBitmap} picture @param {number} scale @param {number} quality
 */
export async function jpegOf(picture, scale, quality) {
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * Math.min(1, scale)) || 1);
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Refusal(t("This file is too large."));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  return canvas.convertToBlob({ type: "image/jpeg", quality });
}
