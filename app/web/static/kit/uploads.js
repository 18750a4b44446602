// The visitor's files: `{name, data, saved}`, with the data in base64. Kits refer to them by id.

import { get, set } from "../state.js";

export const MOST_BYTES = 2_000_000; // as the server takes
const ROOM = 4_000_000; // letters of the browser's 5 million, which leaves enough for a game and a drawing
const SAVED_FROM = { "kitgen board": "board", "kitgen deck": "entagon" };
const DOODLE = "doodle";

export const uploadOf = (value) => (value?.upload ? get(`upload:${value.upload}`) : null);
export const pastedFile = (name, text) => ({ name, data: base64(new TextEncoder().encode(text)) });

// Gives the value that stands for the file in a kit.
export async function keepFile(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const upload = { name: file.name, data: base64(bytes), saved: savedIn(bytes) };
  const id = `${Date.now()}-${file.size}`;
  makeRoom(id, upload.data.length);
  const isKept = set(`upload:${id}`, upload);
  return { upload: id, isKept };
}

// There is one drawing, as there is one pad. Says whether it has changed.
export function keepDoodle(svg) {
  const upload = svg && pastedFile("doodle.svg", svg);
  const hasChanged = upload?.data !== uploadOf(doodle)?.data;
  set(`upload:${DOODLE}`, upload);
  return hasChanged;
}

export const doodle = { upload: DOODLE };

// Files that no card uses any more are kept for Back, until their room is needed.
function makeRoom(id, size) {
  const inUse = Object.values(get("kits") ?? {}).flatMap(({ values }) => Object.values(values));
  const sizes = { ...get("upload-sizes"), [id]: size };
  for (const old of Object.keys(sizes)) {
    if (Object.values(sizes).reduce((sum, each) => sum + each) <= ROOM) break;
    if (old === id || inUse.some((value) => value.upload === old)) continue;
    set(`upload:${old}`, null);
    delete sizes[old];
  }
  set("upload-sizes", sizes);
}

// What a saved board or deck says of itself, so that the form can follow. The server judges the file.
function savedIn(bytes) {
  try {
    const { format, options } = JSON.parse(new TextDecoder().decode(bytes));
    const texts = Object.entries(options ?? {}).filter(([, text]) => typeof text === "string");
    if (!Object.hasOwn(SAVED_FROM, format)) return null;
    return { product: SAVED_FROM[format], options: Object.fromEntries(texts) };
  } catch {
    return null;
  }
}

const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
