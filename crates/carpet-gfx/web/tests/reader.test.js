/** A player who has only roles, names, the focus and the live region. */

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { PHONE, choose, middleOf, newPlayer } from "./player.js";
import { eventually } from "./waiting.js";
import { CARPET_KEYS, untie, winOf } from "./wins.js";

/** @import { Point, Tab } from "./player.js" */

/** @param {Element[]} parts */
function markupOf(parts) {
  return parts.map((part) => part.innerHTML).join("");
}

/**
 * Checks the screen in view: axe-core must find nothing at all, and no card may be a sign.
 * @param {Tab} tab
 */
async function audit({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(found, [], await page.getByRole("heading").first().innerText());
  assert.doesNotMatch(await page.locator("#mirror, #news").evaluateAll(markupOf), /[♣♦♥♠]/);
}

test("a game is won by roles and names, and each move is said once", async (t) => {
  const tab = await (await newPlayer(t)).open("#hard:2");
  assert.equal(await tab.page.getByRole("grid").getByRole("row").count(), 4);
  const [first, ...rest] = winOf("hard:2");
  await choose(tab.cell("10S"));
  assert.equal(await tab.cell("JC").innerText(), "jack of clubs, takes the chosen card");
  await choose(tab.cell("10S"));
  await tab.play([first]);
  assert.equal(await tab.cell("JC").innerText(), "10 of spades on jack of clubs");
  assert.match(await tab.news(), /^10 of spades onto jack of clubs\. 9 of diamonds from the stock/);
  await tab.play(rest);
  await tab.page.getByRole("heading", { name: "You won" }).waitFor();
  assert.equal((await tab.page.getByRole("log").innerText()).split("You won").length, 2);
  assert.match(await tab.news(), /^You won/);
  assert.equal(await tab.focused(), "You won");
  await audit(tab);

  await tab.choose("Analysis", /^After 1 move: \d+%/);
  assert.equal(await tab.cell("JC").innerText(), "10 of spades on jack of clubs");
  await audit(tab);
});

test("a knot is untied by roles and names, along the moves that are pointed out", async (t) => {
  const tab = await (await newPlayer(t)).open("#knot:2026-01-05");
  await untie(tab);
  assert.ok((await tab.page.getByRole("gridcell", { name: "a card face down" }).count()) > 0);
  assert.match(await tab.news(), /untied/);
  await audit(tab);
});

test("a refusal and advice are said, and once each", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  await tab.choose(/^Stock: \d+ cards/);
  await tab.button(/^Waste: .+ of /).waitFor();
  for (let press = 0; press < 2; press++) {
    await choose(tab.page.getByRole("gridcell", { name: /^(7|8|9|10|jack|queen) of/ }).first());
    assert.equal((await tab.news()).split("on the foundation first").length, 2);
  }
  await tab.choose("Coach");
  await tab.page
    .getByRole("list", { name: "Moves pointed out" })
    .getByText(/^Coach/)
    .waitFor();
  const said = (await tab.news()).split(/(?<=\.)\s+/);
  assert.deepEqual([...new Set(said)], said);
  assert.match(said.join(" "), /coach/i);
  await audit(tab);
});

test("the focus and the game's cursor follow each other, and last through a move", async (t) => {
  const tab = await (await newPlayer(t)).open("#carpet:1");
  const cells = tab.page.getByRole("gridcell");
  await tab.page.keyboard.press("ArrowDown");
  assert.equal(await tab.focused(), await cells.nth(0).innerText());
  await cells.nth(5).focus();
  await tab.page.keyboard.press("ArrowRight");
  assert.equal(await tab.focused(), "ace of hearts");
  const cell = await cells.nth(6).elementHandle();
  await tab.page.keyboard.press("Enter");
  assert.deepEqual(await tab.saved("moves"), ["AH"]);
  assert.ok(await cell?.evaluate((cell) => cell === document.activeElement));
});

test("a page takes the focus, shows what is reached, and gives the focus back", async (t) => {
  const tab = await (await newPlayer(t)).open("#carpet:1");
  await tab.button("Menu").press("Enter");
  assert.equal(await tab.page.getByRole("dialog").locator(":focus").count(), 1);
  await tab.button("Settings").press("Enter");
  const last = tab.page.getByRole("switch").last();
  const wasOn = await last.isChecked();
  await last.press("Space");
  assert.equal(await last.isChecked(), !wasOn);
  assert.equal(await tab.focused(), await last.innerText());
  assert.ok(Number((await last.boundingBox())?.height) > 30, "it is not scrolled into view");
  await tab.choose("Back", "Back");
  assert.equal(await tab.focused(), "Menu");
});

test("Tab shows its way through the page and out, unless the player plays by keys", async (t) => {
  const tab = await (await newPlayer(t)).open("#classic:1");
  const stops = [];
  for (;;) {
    await tab.page.keyboard.press("Tab");
    const name = await tab.focused();
    if (name === "") break;
    assert.ok(stops.push(name) < 20, "the focus is trapped");
    const focused = tab.page.locator(":focus-visible");
    await middleOf(focused);
    // The game draws its cursor, and the browser rings anything else.
    const isSeen = (/** @type {HTMLElement} */ part) =>
      "cursor" in part.dataset || getComputedStyle(part).outlineStyle === "solid";
    assert.ok(await focused.evaluate(isSeen), `the focus on ${name} is not seen`);
  }
  assert.match(stops.join("; "), /^Foundation of clubs.*; Stock.*; Waste.*; Undo.*; Menu/);

  const typist = await (await newPlayer(t)).open("#classic:1");
  await typist.type("z5 ");
  await typist.page.keyboard.press("Tab");
  assert.equal(await typist.focused(), "");
  assert.match(await typist.news(), /home|foundation first/);
  await typist.page.keyboard.press("Shift+Tab");
  assert.notEqual(await typist.focused(), "");
});

test("a touch and its click are one press, and two quick presses are two", async (t) => {
  const tab = await (await newPlayer(t)).open("#carpet:1");
  await tab.type(CARPET_KEYS.slice(0, 6));
  const moves = async () => String(await tab.saved("moves")).split(" ").length;
  const undo = tab.button("Undo");
  const { x, y } = await middleOf(undo);
  const touch = { clientX: x, clientY: y, isPrimary: true, pointerType: "touch" };
  // As VoiceOver is reported to press: on the picture, or on the element that lies there.
  for (const [touched, left] of /** @type {const} */ ([
    [tab.page.locator("canvas"), 5],
    [undo, 4],
    [undo, 3],
  ])) {
    for (const type of ["pointerdown", "pointerup"]) await touched.dispatchEvent(type, touch);
    await choose(undo);
    assert.equal(await moves(), left);
  }
  await tab.choose("Undo", "Undo");
  assert.equal(await moves(), 1);
});

test("a finger finds each element over what it names", async (t) => {
  const tab = await (
    await newPlayer(t, { viewport: { width: 1100, height: 720 } })
  ).open("#hard:2");
  await tab.play(["10S>JC"]);
  const under = (/** @type {Point} */ point) =>
    tab.page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.textContent, point);
  for (const part of [tab.cell("JC"), tab.button("Undo"), tab.page.getByRole("heading").first()]) {
    assert.equal(await under(await middleOf(part)), await part.innerText());
  }
  await tab.choose("Menu");
  const [title, back, row] = await Promise.all(
    [tab.page.getByRole("heading").first(), tab.button("Back"), tab.button(/^Continue/)].map(
      middleOf,
    ),
  );
  assert.ok(Math.abs(back.y - title.y) < 20 && back.x > title.x, "Back is not beside the title");
  assert.ok(row.y > back.y + 30, "Continue is not among the rows");
});

test("no ring is drawn around a heading, nor around anything after a touch", async (t) => {
  const tab = await (await newPlayer(t, PHONE)).open("#carpet:1");
  const ring = () =>
    tab.page.evaluate(() => getComputedStyle(document.activeElement ?? document.body).outlineStyle);
  await tab.page.keyboard.press("F1");
  assert.match(String(await tab.focused()), /^Help/);
  assert.equal(await ring(), "none");
  await tab.choose("Back");
  await tab.button("Menu").focus();
  assert.equal(await ring(), "solid");
  await tab.cell("AH").tap();
  assert.equal(await ring(), "none");
});

/** The buttons that lead from the menu to each page, and a role that the page must have. */
const PAGES = /** @type {const} */ ([
  [[], "button"],
  [[/^Today/], "listitem"],
  [["Knots"], "button"],
  [["Knots", /^Choose a grade/], "button"],
  [[/^Unfinished games/], "button"],
  [["More games"], "button"],
  [["More games", "Deal by id"], "textbox"],
  [["Gallery"], "listitem"],
  [["Gallery", /^Carpet/], "img"],
  [["Statistics"], "table"],
  [["Statistics", /^Game/], "rowheader"],
  [["Statistics", "Start afresh"], "paragraph"],
  [["Statistics", "History"], "button"],
  [["Settings"], "switch"],
  [["Help"], "cell"],
]);

test("axe-core finds nothing on any page", async (t) => {
  const tab = await (await newPlayer(t)).open("#carpet:1");
  await tab.type(CARPET_KEYS);
  for (const deal of ["hard:1", "hard:2"]) {
    await tab.page.evaluate((deal) => (location.hash = deal), deal);
    await tab.page.getByText(deal).first().waitFor();
    await tab.play(winOf(deal).slice(0, 1));
  }
  await audit(tab);
  for (const [way, role] of PAGES) {
    await tab.choose("Menu", ...way);
    await tab.page.getByRole("dialog").getByRole(role).first().waitFor();
    await audit(tab);
    await tab.closePages();
  }
  await tab.type("n");
  await eventually(() => tab.news(), /^Give up this game\?/);
  await audit(tab);
});
