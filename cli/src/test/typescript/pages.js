// Drives the web pages: node pages.js URL CHROMIUM. BrowserTest makes the corpus and starts the server.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { chromium } from "playwright-core";

const [baseURL, executablePath] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
const page = await browser.newPage({ baseURL, permissions: ["clipboard-read", "clipboard-write"] });
page.setDefaultTimeout(20_000);
after(() => browser.close());

// Chromium reports on the console whatever the content security policy blocks.
const faults = [];
page.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
page.on("pageerror", (error) => faults.push(error.message));
page.on("request", (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
afterEach(() => assert.deepEqual(faults.splice(0), []));

const MARKUP = "<b>Quill</b> v <i>Marsh</i> & Sons";
const about = (path, cite) => `${path}?${new URLSearchParams({ cite })}`;
const words = (selector) => page.locator(selector).first().textContent();
const count = (selector) => page.locator(selector).count();
const leaving = (action) => Promise.all([page.waitForEvent("load"), action()]);
const follow = (name, role = "link") => leaving(() => page.getByRole(role, { name }).first().click());

test("a search is typed, highlighted and followed to its paragraph by keyboard", async () => {
  await page.goto("/");
  for (let i = 0; i < 3; i++) await page.keyboard.press("Tab");
  await page.keyboard.type("names hazards disclaimer");
  await leaving(() => page.keyboard.press("Enter"));
  assert.deepEqual(await page.locator(".results li").first().locator("mark").allTextContents(), ["names", "hazard", "disclaimer"]);
  await leaving(() => page.getByRole("link", { name: "At [4]" }).first().press("Enter"));
  assert.match(await words(":target"), /^A warning sign discharges/);
});

test("counts, filters and pages narrow a search", async () => {
  await page.goto("/?q=appeal+dismissed");
  assert.match(await words(".years"), /201525/);
  await follow("2015");
  await follow("Next");
  await follow("Next");
  assert.equal(await count(".results li"), 5);
  await page.getByLabel("Court").fill("HCA");
  await follow("Apply", "button");
  assert.equal(await words("h1"), "Nothing held matches");
});

test("a long judgment is paged, and says who cites each paragraph", async () => {
  await page.goto(about("/judgment", "[2012] NSWCA 9"));
  assert.match(await words("article header"), /Not followed by/);
  assert.equal(await count("#p850"), 0);
  await page.getByLabel("Go to paragraph").fill("850");
  await follow("Go", "button");
  assert.match(await words("#p850 :target"), /^The surveyor measured post p850/);
  assert.equal(await count(".cited"), 1);
  await follow(/^1 case$/);
  assert.equal(await words("#citing h2"), "Cited by 1 held case: at 850");
  assert.match(await words("#treatment blockquote"), /We decline to follow/);
  await leaving(() => page.locator("#treatment a").click());
  assert.match(await words("#p2 :target"), /We decline to follow/);
});

test("a cited section leads to its text", async () => {
  await page.goto(about("/judgment", "[2013] NSWCA 2"));
  await follow("Wharves Act 1990");
  await follow("Read the text");
  assert.match(await words("article"), /as at 2020-01-01.*keep each gangway dry/s);
});

test("an authority that is not held has a chart, its citing cases and a citation to copy", async () => {
  await page.goto(about("/judgment", "[2015] NSWCA 3"));
  await follow("Harlow v Quill [2011] NSWCA 40");
  assert.match(await words(".badge"), /^Not held/);
  assert.equal(await words("svg rect title"), "2015: 25 cases");
  await page.getByRole("button", { name: "Copy citation" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "Harlow v Quill [2011] NSWCA 40");
  await follow("Next");
  assert.equal(await count(".results li"), 5);
});

test("markup in a title, a text or a query is shown as text", async () => {
  for (const path of ["/?q=%22%3E%3Cb%3Eplacard", about("/authority", "[2013] NSWCA 2"), about("/judgment", "[2013] NSWCA 2")]) {
    await page.goto(path);
    assert.ok((await words("main")).includes(MARKUP), path);
    assert.equal(await count("b, i, em, [href^=ftp]"), 0, path);
  }
});

test("a draft is checked when pasted or sent as a file", async () => {
  const draft = "The <b>duty</b> is settled: Wren v Saltmarsh Ferries Pty Ltd [2091] HCA 7 at [40].";
  for (const give of [
    () => page.locator("textarea").fill(draft),
    () => page.locator("[type=file]").setInputFiles({ name: "draft.txt", mimeType: "text/plain", buffer: Buffer.from(draft) }),
  ]) {
    await page.goto("/check");
    await give();
    await follow("Check citations", "button");
    assert.match(await words(".draft"), /The <b>duty<\/b> is settled/);
    assert.match(await words(".draft a"), /\[2091\] HCA 7/);
    assert.match(await words("main"), /pinpoint/i);
  }
});

test("coverage leads to the authorities that are lacking", async () => {
  await page.goto("/coverage");
  await follow("[2011] NSWCA 40");
  assert.equal(await words("h1"), "Harlow v Quill");
});

test("every page fits a phone, and has the policy and the disclaimer", async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  const wren = "[2091] HCA 7";
  for (const [path, status, said] of [
    ["/?q=ferry&from=2000", 200, /Source: /],
    [about("/judgment", wren), 200, /Dissenting/],
    [about("/authority", wren), 200, /The text is held/],
    ["/check", 200, /not stored/],
    ["/coverage", 200, /Courts by years/],
    ["/?q=ferry&court=Nowhere", 400, /"Nowhere" is not recognised/],
    [about("/judgment", wren) + "&page=2", 400, /from 1 to 1/],
    ["/nowhere", 404, /No such page/],
  ]) {
    const response = await page.goto(path);
    assert.equal(response.status(), status, path);
    assert.match(response.headers()["content-security-policy"], /^default-src 'none'/);
    assert.match(response.headers()["x-robots-tag"], /noindex/);
    assert.match(await words("main"), said);
    assert.match(await words("body > footer"), /not legal advice/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), path);
  }
});
