import { closeDialog, openDialog } from "../core/dialog.js";
import { html } from "../core/html.js";
import { t } from "../core/i18n.js";
import { button } from "./controls.js";

/** Asks before something that can't be undone.
 * @param {"resign" | "restart" | "leave"} what @param {() => void} action */
export function confirmAction(what, action) {
  const agree = () => {
    closeDialog();
    action();
  };
  openDialog({
    title: () => t(`confirm.${what}`),
    body: () =>
      html`<p class="muted">${t(`confirm.${what}.why`)}</p>
        <div class="buttons">
          ${button(t("action.keep_playing"), closeDialog)}
          ${button(t(`action.${what}`), agree, { style: "danger" })}
        </div>`,
  });
}
