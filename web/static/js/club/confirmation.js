// Asking before something that is hard to undo.

import { closeDialog, openDialog } from "../core/dialog.js";
import { html } from "../core/html.js";
import { button } from "../parts/controls.js";
import { t } from "./i18n.js";

/** `agree` must close the dialog or open another, as `cancel` does.
 * @param {{title: string, text: string, label?: string, agree: () => void, cancel?: () => void}} question */
export const openConfirmation = ({ title, text, label = title, agree, cancel = closeDialog }) =>
  openDialog({
    title: () => title,
    body: () =>
      html`<p class="muted wrapping">${text}</p>
        <div class="buttons">
          ${button(t("action.cancel"), cancel)} ${button(label, agree, { style: "danger" })}
        </div>`,
  });
