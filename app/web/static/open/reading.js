// From the files that the visitor has chosen to an upload. The server tells what each holds.

import { Refusal, read } from "../api.js";
import { partsFor, uploadOf } from "../kit/uploads.js";
import { isPicture, MOST_PICTURE_BYTES, sendFile, shrunk } from "../photo/sending.js";

/**
 * Of a PDF, only what it carries comes back.
 * @param {File} file @param {"" | "saved" | "kit"} expected @param {AbortSignal} [signal] @returns {Promise<Opened>}
 */
export async function lookInto(file, expected, signal) {
  return read(await sendFile("/api/jobs/open", { as: expected }, file, file.name, signal), "json", signal);
}

/**
 * One of `files`: a kit file if there is one, with those of the others that it names.
 * @param {File[]} files @param {"" | "kit"} expected @param {AbortSignal} [signal]
 */
export async function openedAmong(files, expected, signal) {
  /** @param {File} file */
  const rank = ({ name }) => [/\.(json|pdf)$/i, /\.toml$/i].findIndex((suffix) => suffix.test(name));
  const [first, ...others] = [...files].sort((one, other) => rank(other) - rank(one));
  const opened = await lookInto(first, expected, signal);
  return { ...opened, upload: await withNamedFiles(opened.upload, others) };
}

/** @param {Upload} upload @param {File[]} files */
async function withNamedFiles(upload, files) {
  const wanted = upload.kit?.wanted ?? [];
  /** @param {string} path */
  const bare = (path) =>
    path
      .replace(/.*[/\\]/, "")
      .normalize()
      .toLowerCase();
  /** Where two folders hold a file of one name, the visitor must say which is which. @param {File} file */
  const placesOf = (file) => {
    const named = wanted.filter(({ name, is_folder }) => !is_folder && bare(name) === bare(file.name));
    return named.length || !file.type.startsWith("image/") ? named : wanted.filter(({ is_folder }) => is_folder);
  };
  let whole = upload;
  for (const place of wanted) {
    const found = files.filter((file) => placesOf(file).length === 1 && placesOf(file)[0] === place);
    if (found.length) whole = await withFiles(whole, place, found);
  }
  return whole;
}

/**
 * The kit file, with `files` as the one that it names, or as all in that folder.
 * @param {Upload} upload @param {Wanted} wanted @param {File[]} files @returns {Promise<Upload>}
 */
export async function withFiles(upload, wanted, files) {
  const { name, is_folder } = wanted;
  const former = partsFor(upload, wanted);
  const parts = Object.fromEntries(Object.entries(upload.parts ?? {}).filter(([, part]) => !former.includes(part)));
  for (const file of files) parts[is_folder ? `${name}/${file.name}` : name] = await partOf(file);
  return { ...upload, parts };
}

/** @param {File} file */
async function partOf(file) {
  const isLargePicture = file.size > MOST_PICTURE_BYTES && !/\.pdf$/i.test(file.name) && (await isPicture(file));
  return (isLargePicture ? shrunk(file) : uploadOf(file)).catch((error) => {
    throw error instanceof Refusal ? new Refusal(`${file.name}: ${error.message}`) : error;
  });
}
