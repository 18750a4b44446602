// From the visitor's file to the value of the drawing or the shape. Of a photo, only the traced line is kept.

import { read } from "../api.js";
import { byId } from "../dom.js";
import { t } from "../i18n.js";
import { textFile, uploadOf } from "../kit/uploads.js";
import { isPicture, sendPhoto } from "./sending.js";
import { settle } from "./settling.js";

/** @param {Field} field @returns {ReadFile} */
export const lineReader =
  (field) =>
  async (file, { signal, tell, isInView }) => {
    if (!(await isPicture(file))) return uploadOf(file);
    const purpose = field.name === "shape" ? "shape" : "from";
    tell(t("Reading the picture…"));
    const answer = await read(await sendPhoto(purpose, file, signal), "json", signal);
    tell(answer.warnings.join(" "));
    // A camera's name for a file often tells when it was taken.
    if (purpose === "shape") return textFile(field.label, answer.file);
    const line = isInView() ? await settle(answer) : null;
    fetch(`/api/photos/from/${answer.id}`, { method: "DELETE" }).catch(() => {}); // or else it expires
    if (!line) return null;
    // On a phone the board is below the form, which is laid out anew by the next frame.
    requestAnimationFrame(() => byId("stage").scrollIntoView({ block: "nearest" }));
    return textFile(field.label, line);
  };
