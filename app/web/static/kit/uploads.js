// The visitor's files: `{name, data}`, with the data in base64.

import { post } from "../api.js";
import { catalogue } from "./catalogue.js";

export const isTooLarge = (file) => file.size > catalogue().most_upload_mb * 1e6;
export const textFile = (name, text) => ({ name, data: base64(new TextEncoder().encode(text)) });

// For a reprint it also gets `saved`: the `product` that it is of, and the `options` that it was saved with.
export async function uploadOf(file, isReprint) {
  const upload = { name: file.name, data: base64(new Uint8Array(await file.arrayBuffer())) };
  if (!isReprint) return upload;
  const order = { product: "print", uploads: { saved: upload }, lang: catalogue().lang };
  return { ...upload, saved: await post("/api/jobs/saved", order) };
}

const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
