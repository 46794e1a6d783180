// Starts the page: follows its links in place, and watches the folder for what others decide.
import { view } from "./dom.js";
import "./keys.js";
import { catchUp, go } from "./view.js";

const POLL_MILLISECONDS = 1000;

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.target || link.download || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!link.hash) return void go(link.href);
  const place = document.getElementById(link.hash.slice(1));
  place?.closest("details")?.setAttribute("open", "");
  place?.scrollIntoView({ block: "center" });
});

async function watch() {
  if (!document.hidden) await catchUp(false);
  setTimeout(watch, POLL_MILLISECONDS);
}

view.focus();
void watch();
