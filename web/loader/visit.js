// What the page must know before it is first painted. The loader's other scripts build on this one.
//
// They are classic scripts, because a module would not run from a file and so could not say what is wrong.
// `red7 build` puts them inside the page.
"use strict";

const byId = (id) => document.getElementById(id);

/** What `red7 build` says about this copy of the game (see red7core/site/editions.py), or null if unbuilt. */
const build = JSON.parse(byId("build")?.textContent ?? "null");

/** The address of the page's folder. */
const home = location.href.replace(/[^/?#]*([?#].*)?$/, "");

/** The result of something that the browser may refuse, or null. Storage is the usual case. */
function ifAllowed(attempt) {
  try {
    return attempt();
  } catch {
    return null;
  }
}

{
  const theme = ifAllowed(() => JSON.parse(localStorage.getItem("red7.settings")).theme);
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
}

/** What the address asks for: a friend's "invitation", a plain "deal", some "other" link, or with null, nothing. */
const link = (() => {
  const has = (...names) => names.some((name) => new URLSearchParams(location.search).has(name));
  if (/^#table=(?!.*&turn)/i.test(location.hash)) return "invitation";
  if (location.hash.includes("=") || has("seats", "puzzle", "daily", "challenge", "position")) return "other";
  return has("seed", "players", "rules", "bot", "target") ? "deal" : null;
})();
if (link) document.documentElement.dataset.link = link;
