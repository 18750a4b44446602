// The visitor's files.

import { post, Refusal } from "../api.js";
import { t } from "../i18n.js";
import { catalogue } from "./catalogue.js";

/** @param {File} file */
const isTooLarge = (file) => file.size > catalogue().most_upload_mb * 1e6;

/** @param {Shown} value */
export const uploadIn = (value) => (typeof value === "object" ? value?.upload : undefined);

/** @param {string} name @param {string} text @returns {Upload} */
export const textFile = (name, text) => ({ name, data: base64(new TextEncoder().encode(text)) });

/**
 * For a reprint it also gets `saved`: the `product` that it is of, and the `options` that it was saved with.
 * @param {File} file @param {boolean} isReprint @returns {Promise<Upload>}
 */
export async function uploadOf(file, isReprint) {
  if (isTooLarge(file)) throw new Refusal(t("This file is too large."));
  const upload = { name: file.name, data: base64(new Uint8Array(await file.arrayBuffer())) };
  if (!isReprint) return upload;
  const order = { product: "print", uploads: { saved: upload }, lang: catalogue().lang };
  return { ...upload, saved: await post("/api/jobs/saved", order) };
}

/** @param {Uint8Array} bytes */
const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
