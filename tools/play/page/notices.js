// The messages above the views. Each belongs to a topic, and goes when that topic is settled.
import { add, find, setText } from "./dom.js";

/** @typedef {"engine" | "failure" | "puzzle" | "reading" | "saving"} Topic */

/** @param {Topic} topic */
const noticeOn = (topic) => document.querySelector(`#notices [data-topic=${topic}]`);

/** @param {Topic} topic */
export const settle = (topic) => noticeOn(topic)?.remove();

/**
 * @param {Topic} topic
 * @param {string} text
 */
export function notify(topic, text) {
  let notice = noticeOn(topic);
  if (!notice) {
    notice = add(find("#notices"), "div", "notice");
    notice.setAttribute("data-topic", topic);
    add(notice, "p");
    add(notice, "button", "", "Dismiss").addEventListener("click", () => settle(topic));
  }
  setText(find("p", notice), text);
}
