// Sending a photo to the server. It goes in one request, and is no part of the page's state.

import { Refusal, read, request } from "../api.js";
import { t } from "../i18n.js";
import { catalogue } from "../kit/catalogue.js";
import { uploadOf } from "../kit/uploads.js";

// The longer side is in pixels, and more than the server traces. A white logo needs its transparency.
const PHOTO = { side: 2400, type: "image/jpeg", quality: 0.92 };
const SHAPE = { side: 1200, type: "image/png" };
export const MOST_PICTURE_BYTES = 550_000; // five fit into one order
const SHORTER_SIDES = [1700, 1200, 850, 600]; // in pixels; the first that is small enough goes with the order
const JPEG = { type: "image/jpeg", quality: 0.88 };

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
  return sendFile(`/api/photos/${purpose}`, {}, body, file.name, signal);
}

/** @param {string} path @param {Texts} query @param {Blob} body @param {string} name @param {AbortSignal} [signal] */
export async function sendFile(path, query, body, name, signal) {
  const { most_photo_mb: megabytes, lang } = catalogue();
  if (body.size > megabytes * 1e6) {
    throw new Refusal(t("The page takes files of up to {megabytes} MB. Choose a smaller one.", { megabytes }));
  }
  const headers = { "Content-Type": "application/octet-stream", "File-Name": encodeURIComponent(name) };
  return request(`${path}?${new URLSearchParams({ ...query, lang })}`, { method: "POST", headers, body, signal });
}

/** A phone's photo is too large to send with an order. @param {File} file */
export async function shrunk(file) {
  const picture = await createImageBitmap(file).catch(async () => {
    if (!(await isPicture(file))) throw new Refusal(t("This picture can't be read. Save it as JPEG or PNG."));
    return createImageBitmap(await read(await sendPhoto("copy", file), "blob"));
  });
  for (const side of SHORTER_SIDES) {
    const copy = await copyOf(picture, side / Math.min(picture.width, picture.height), JPEG);
    if (copy.size <= MOST_PICTURE_BYTES) return uploadOf(new File([copy], file.name));
  }
  throw new Refusal(t("This file is too large."));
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
async function copyOf(picture, scale, format) {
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
