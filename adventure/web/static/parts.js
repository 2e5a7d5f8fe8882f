// Drawing each kind of part. core/scene.py says what the kinds are.

import { drawBoard } from "page/board.js";
import { drawSpan, drawWords, keyButton, make, textOf } from "page/elements.js";
import { drawTable } from "page/table.js";

// A die is a square of nine places, and these have its pips.
const PIPS = { 1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568" };
const VITAL = 3; // A part with a lower need than this is set in smaller letters.
const NARROW_MAP = 56; // A wider map may have to scroll on a phone.

const keysIn = (words) => [...new Set(words.map((span) => span.key).filter(Boolean))];

function drawHeading({ title, detail }) {
  return make("div.heading", {}, make("h2", {}, title), make("span.faint", {}, detail));
}

// A wide gap parts the phrases of a line, such as "Score 3   Swords 1". Each should wrap whole.
function phrasesOf(words) {
  const phrases = [[]];
  for (const span of words) {
    const [first, ...others] = span.text.split(/ {3,}/).map((text) => ({ ...span, text }));
    phrases.at(-1).push(first);
    phrases.push(...others.map((other) => [other]));
  }
  return phrases.filter((phrase) => textOf(phrase).trim());
}

function drawLine(words) {
  const text = textOf(words);
  const first = words.find((span) => span.text);
  const term = first?.tone === "accent" && !first.key ? first.text.trimEnd() : null;
  // In a page of help, a terminal lines up the meanings with spaces.
  if (term && text.startsWith(`${term}  `)) {
    return make("span.line.usage", {}, drawSpan(first), text.slice(term.length).trim());
  }
  const phrases = phrasesOf(words).map(drawWords);
  if (phrases.length > 1)
    return make(
      "span.line.spread",
      {},
      phrases.map((phrase) => make("span", {}, phrase)),
    );
  return make(text.startsWith("> ") ? "span.line.echo" : "span.line", {}, phrases.flat());
}

function drawLineOrButton(words) {
  const [key] = keysIn(words);
  return key ? keyButton("button.offer", key, drawLine(words)) : drawLine(words);
}

function drawPassage({ lines, title, beside, is_news, need }) {
  const keys = keysIn(lines.flat());
  if (keys.length === 1) return keyButton("button.offer", keys[0], lines.map(drawLine));
  if (!is_news && !textOf(lines.flat())) return null;
  const rose = beside.length > 0 && make("pre.rose", { "aria-hidden": true }, drawing(beside));
  const kind = title ? "card" : is_news ? "news" : need < VITAL ? "minor" : "";
  const top = title && make("h2", {}, title);
  return make(`div.passage.${kind}`, {}, top, rose, lines.map(drawLineOrButton));
}

const drawing = (lines) => lines.flatMap((line) => [...line.map(drawSpan), "\n"]);

// The style sheet picks a size of letter at which so many columns fit.
function drawMap({ lines }) {
  const columns = lines.reduce((most, line) => Math.max(most, textOf(line).length), 1);
  const map = make("pre.map", { style: `--columns: ${columns}` }, drawing(lines));
  if (columns > NARROW_MAP) map.tabIndex = 0;
  return map;
}

function drawDie({ number, tone, is_held, copies }) {
  const pips = [..."012345678"].map((place) => make(PIPS[number].includes(place) ? "i.pip" : "i"));
  const times = copies > 1 ? `×${copies}` : "";
  const die = keyButton(`button.die.${tone}`, `${number}`, pips, times && make("b", {}, times));
  die.setAttribute("aria-label", `Die ${number} ${times}`.trim());
  die.setAttribute("aria-pressed", is_held);
  return die;
}

function drawHand({ dice, notes }) {
  const lines = notes.filter((note) => note.length > 0).map(drawLineOrButton);
  return make("div.hand", {}, dice.map(drawDie), make("div", {}, lines));
}

const KINDS = {
  Heading: drawHeading,
  Passage: drawPassage,
  Map: drawMap,
  Table: drawTable,
  Board: drawBoard,
  Hand: drawHand,
};

// A story's map comes as one part for each of its lines.
function withMapsJoined(parts) {
  const joined = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.kind === "Map" && last?.kind === "Map") last.lines.push(...part.lines);
    else joined.push(part.kind === "Map" ? { ...part, lines: [...part.lines] } : part);
  }
  return joined;
}

export function drawParts(parts) {
  return withMapsJoined(parts)
    .map((part) => KINDS[part.kind](part))
    .filter(Boolean);
}
