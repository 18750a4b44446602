// Sending a photo to the server. It goes in one request, and is no part of the page's state.

import { Refusal, request } from "../api.js";
import { t } from "../i18n.js";
import { catalogue } from "../kit/catalogue.js";

// The longer side is in pixels, and more than the server traces. A white logo needs its transparency.
const PHOTO = { side: 2400, type: "image/jpeg", quality: 0.92 };
const SHAPE = { side: 1200, type: "image/png" };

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
  const body = await smallCopy(file, purpose === "shape" ? SHAPE : PHOTO).catch(() => file);
  const { most_photo_mb: megabytes, lang } = catalogue();
  if (body.size > megabytes * 1e6) {
    throw new Refusal(t("The page takes files of up to {megabytes} MB. Choose a smaller one.", { megabytes }));
  }
  const headers = { "Content-Type": "application/octet-stream", "File-Name": encodeURIComponent(file.name) };
  return request(`/api/photos/${purpose}?lang=${lang}`, { method: "POST", headers, body, signal });
}

/** @param {File} file @param {ImageEncodeOptions & {side: number}} format */
async function smallCopy(file, { side, ...format }) {
  const picture = await createImageBitmap(file);
  return copyOf(picture, side / Math.max(picture.width, picture.height), format).finally(() => picture.close());
}

/**
 * A copy that is no larger, is upright, and says nothing of where it was taken.
 * @param {ImageBitmap} picture @param {number} scale @param {ImageEncodeOptions} format
 */
export async function copyOf(picture, scale, format) {
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * Math.min(1, scale)) || 1);
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Refusal(t("This file is too large."));
  pen.fillStyle = "white";
  if (format.type === "image/jpeg") pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  return canvas.convertToBlob(format);
}
