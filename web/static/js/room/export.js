// Taking things out of the page: the clipboard, and the game's record as a file.

import { t } from "../core/i18n.js";
import { notify } from "../core/notices.js";
import { on } from "../net/server.js";

/** A page on plain HTTP has no `navigator.clipboard`, and a club's server often is one.
 * @param {string} text */
function copyBySelecting(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "visually-hidden";
  // Nothing outside a modal dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).prepend(field);
  field.select();
  const worked = document.execCommand("copy");
  field.remove();
  return worked;
}

/** @param {string} text */
export async function copy(text) {
  let worked = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    worked = copyBySelecting(text);
  }
  notify(worked ? { text: t("notice.copied") } : { text: t("notice.not_copied"), cause: text });
}

/** @param {{file_name: string, text: BlobPart}} record */
export function saveFile({ file_name: download, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

on("record", saveFile);
