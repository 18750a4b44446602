// The visitor's files.

import { Refusal } from "../api.js";
import { t } from "../i18n.js";
import { catalogue } from "./catalogue.js";

/** @param {File} file */
const isTooLarge = (file) => file.size > catalogue().most_upload_mb * 1e6;

/** @param {Shown} value */
export const uploadIn = (value) => (typeof value === "object" ? value?.upload : undefined);

/** @param {string} name @param {string} text @returns {Upload} */
export const textFile = (name, text) => ({ name, data: base64(new TextEncoder().encode(text)) });

/** @param {File} file @returns {Promise<Upload>} */
export async function uploadOf(file) {
  if (isTooLarge(file)) throw new Refusal(t("This file is too large."));
  return { name: file.name, data: base64(new Uint8Array(await file.arrayBuffer())) };
}

/** What has been chosen for a file or a folder that a kit file names. @param {Upload} upload @param {Wanted} wanted */
export function partsFor({ parts = {} }, { name, is_folder }) {
  /** @param {string} key */
  const isIt = (key) => (is_folder ? key === `${name}/${parts[key].name}` : key === name);
  return Object.keys(parts).flatMap((key) => (isIt(key) ? parts[key] : []));
}

/** Whether it has all the files that it names. @param {Upload} upload */
export const isWhole = (upload) => (upload.kit?.wanted ?? []).every((wanted) => partsFor(upload, wanted).length);

/** @param {Uint8Array} bytes */
const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
