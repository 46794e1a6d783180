// Asks `fairmark open`, and tells the TA how that went.
import { find, make } from "./dom.js";

const status = find("#status", HTMLElement);
const troubles = find("#troubles", HTMLElement);
/** @type {Map<string, HTMLElement>} */
const complaints = new Map();

/**
 * Posts if there is a body. A refusal is thrown, in the server's words.
 * @param {string} address
 * @param {unknown} [body]
 */
export async function ask(address, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(address, body === undefined ? {} : post).catch(() => {
    throw new Error("fairmark does not answer. Run fairmark open again, and use its new address.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * @param {string} text
 * @param {"pass" | "quiet"} tone
 */
export function say(text, tone = "quiet") {
  status.textContent = status.title = text;
  status.className = tone;
}

/**
 * Stays until it is dismissed, or the same thing has worked.
 * @param {string} about
 * @param {string} lead
 * @param {unknown} cause
 */
export function complain(about, lead, cause) {
  const words = cause instanceof Error ? cause.message : String(cause);
  if (complaints.get(about)?.title === words && complaints.get(about)?.isConnected) return;
  const dismiss = make("button", "", "Dismiss");
  const complaint = make("p", "fail", make("span", "", make("b", "", lead), " ", words), dismiss);
  complaint.title = words;
  dismiss.addEventListener("click", () => complaint.remove());
  withdraw(about);
  complaints.set(about, complaint);
  troubles.append(complaint);
}

/** @param {string} about */
export function withdraw(about) {
  complaints.get(about)?.remove();
  complaints.delete(about);
}
