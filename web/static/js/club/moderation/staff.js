// Whether the player here is a moderator or an admin, and the header's way to that work.

import { html, nothing } from "../../core/html.js";
import { ROOT } from "../../core/route.js";
import { connection } from "../../net/server.js";
import { pageLink } from "../../parts/confirm.js";
import { t } from "../i18n.js";
import { clubIcon } from "../icons.js";

export const ownRole = () => connection.staff?.role ?? "member";

export function moderationLink() {
  if (ownRole() === "member") return nothing;
  const reports = connection.staff?.reports;
  const content = html`${clubIcon("shield")}<span class="visually-hidden">${t("mod.title")}</span>
    ${reports ? html`<b class="due-count">${reports}</b>` : nothing}`;
  return pageLink(new URL("moderation", ROOT).href, content, "button quiet moderation-link");
}
