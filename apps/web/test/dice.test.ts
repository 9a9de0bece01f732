import { expect, test } from "vitest";
import { button, games, visit } from "./visit.js";

test("the chart and the exact odds follow the typing", async () => {
  const page = await visit("#/dice");
  await page.getByText("15869/\u200b1296").waitFor();
  await page.getByLabel("Expression").fill("");
  await page.keyboard.type("2d6");
  await page.getByText("2 to 12").waitFor();
  expect(await page.locator(".bar").count()).toBe(11);
  await page.getByLabel("Total", { exact: true }).fill("11");
  await page.locator('code[title="1/12"]').waitFor();
  const fractions = await page
    .locator(".question code")
    .evaluateAll((all) => all.map((c) => c.title));
  expect(fractions).toEqual(["1/18", "1/12", "35/36"]);
  await page.waitForURL(/roll=2d6$/);
});

test("a seed gives the CLI's rolls", async () => {
  const page = await visit("#/dice?roll=3d100!%2B2&seed=5");
  for (const { total } of games(["roll", "3d100!+2", "--seed", "5", "--times", "3"]).rolls) {
    await button(page, "Roll").click();
    expect(await page.locator(".roll-total b").textContent()).toBe(String(total));
  }
});

test("a bad expression is explained, and one past the budget can still be rolled", async () => {
  const page = await visit("#/dice?roll=2d6kh3");
  expect(await page.locator("#meaning").textContent()).toContain("Cannot keep or drop 3 of 2");
  await page.getByLabel("Expression").fill("10000d1000000");
  await page.getByText("work budget").waitFor();
  await button(page, "Roll").click();
  await page.getByText("and 9,979 more").waitFor();
});

test("large odds leave the page free, and are stopped when the expression changes", async () => {
  const page = await visit("#/dice");
  await page.getByText("3 to 18").waitFor();
  const [worker] = page.workers();
  const stopped = new Promise((resolve) => worker.on("close", resolve));
  // The worker is kept from ever answering, so that no machine is too fast for this test.
  await worker.evaluate(() => {
    self.postMessage = () => {};
  });
  await page.getByLabel("Expression").fill("1000d6");
  await page.getByText("Counting every way").waitFor();
  await button(page, "Roll").click();
  await page.getByText("and 979 more").waitFor();
  await page.getByLabel("Expression").fill("d20");
  await stopped;
  await page.getByText("1 to 20").first().waitFor();
  await page.getByLabel("Expression").fill("1000d6");
  await page.getByText("1,000 to 6,000").waitFor();
});
