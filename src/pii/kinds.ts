import { detectIP, detectMacAddress, type PIIMatch } from "langchain";
import { UNSPACED } from "../text/unspaced-scripts.ts";
import type { Detector } from "./pattern.ts";

const SPACED_LETTER = `(?![${UNSPACED}])[\\p{L}\\p{M}]`;
/** Where words have no spaces between them, a change of script is all that ends an address. */
const LOCAL_PART = `(?:${SPACED_LETTER}|[\\p{N}._%+-]|(?<=\\w)'){1,64}|[${UNSPACED}]{1,64}`;
const DOMAIN = `(?:${SPACED_LETTER}|[\\p{N}.-]){1,253}\\.(?:${SPACED_LETTER}){2,63}`;
const UNSPACED_DOMAIN = `[\\p{L}\\p{N}.-]{1,253}\\.(?:(?:${SPACED_LETTER}){2,63}|[${UNSPACED}]{2,63})`;
/** Looks outward from each `@`. LangChain's pattern takes quadratic time on text such as `a.a.a.a`. */
const EMAIL = new RegExp(`[@＠](?<=(?<local>${LOCAL_PART}).)(?:${DOMAIN}|${UNSPACED_DOMAIN})`, "gu");

/** It ends at Chinese and Japanese punctuation too, which no space follows. */
const ADDRESS = /(?:https?:\/\/|www\.)[^\s<>"{}|\\^`[\]\u3001-\u3003\u3008-\u3011！（），：；？]+/gi;

/** Where a card number may begin: its first group, and the few that can follow. Digits may be full-width. */
const CARD = /(?<![\w０-９]|\d\.)[\d０-９]{4,19}(?:[-\s\u2010-\u2015－][\d０-９]{1,8}){0,4}(?![\d０-９])/g;
const GROUP = /[\d０-９]+/g;

function* detectEmail(text: string): Iterable<PIIMatch> {
  let end = 0;
  for (const { 0: domain, index, groups } of text.matchAll(EMAIL)) {
    const start = Math.max(end, index - (groups?.local?.length ?? 0));
    end = index + domain.length;
    yield { text: text.slice(start, end), start, end };
  }
}

function* detectUrl(text: string): Iterable<PIIMatch> {
  for (const { 0: url, index } of text.matchAll(ADDRESS)) yield { text: url, start: index, end: index + url.length };
}

/** Any 16 digits that pass the Luhn check. Other lengths must start as a payment card does, unlike a timestamp. */
function isCardNumber(digits: string): boolean {
  if (!/^(\d{16}|[2-6]\d{12,18})$/.test(digits)) return false;
  const weighed = [...digits].reverse().map((digit, place) => Number(digit) * (place % 2 === 1 ? 2 : 1));
  return weighed.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** The length of the longest run of groups, from the first on, that is a card number. An expiry date may follow it. */
function cardLength(candidate: string): number {
  let [digits, length] = ["", 0];
  for (const { 0: group, index } of candidate.matchAll(GROUP)) {
    digits += group.normalize("NFKC");
    if (isCardNumber(digits) && (length === 0 || group.length > 2)) length = index + group.length;
    if (group.length < 4) break;
  }
  return length;
}

function* detectCreditCard(text: string): Iterable<PIIMatch> {
  const card = new RegExp(CARD);
  for (let found = card.exec(text); found; found = card.exec(text)) {
    const [start, end] = [found.index, found.index + cardLength(found[0])];
    if (end > start) yield { text: text.slice(start, end), start, end };
    card.lastIndex = Math.max(end, start + 1);
  }
}

export const BUILT_IN = new Map<string, Detector>([
  ["email", detectEmail],
  ["credit_card", detectCreditCard],
  ["ip", detectIP],
  ["mac_address", detectMacAddress],
  ["url", detectUrl],
]);
