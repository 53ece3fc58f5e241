import { update } from "./redraw.js";
import { Stored } from "./storage.js";

/** @typedef {{theme: "auto" | "light" | "dark", sound: boolean, language: string, autoNext?: boolean}} Settings */

/** @type {Stored<Partial<Settings>>} */
const stored = new Stored("localStorage", "settings", {});
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {Settings} */
export const settings = { theme: "auto", sound: true, language: "auto", ...stored.get() };

/** @param {Partial<Settings>} fields */
export function changeSettings(fields) {
  update(settings, fields);
  // Another tab may have changed other fields since this one loaded.
  stored.set({ ...settings, ...stored.get(), ...fields });
  applyTheme();
}

function applyTheme() {
  const system = prefersDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = settings.theme === "auto" ? system : settings.theme;
}

prefersDark.addEventListener("change", applyTheme);
applyTheme();
