// Clicks each button in turn, and gives the examples that do not say they match.
async () => {
  const examples = [...document.querySelectorAll(".example")], failed = [];
  for (const example of examples) {
    const verdict = example.querySelector(".verdict");
    example.querySelector(".run").click();
    while (verdict.dataset.kind === "busy") await new Promise((go) => setTimeout(go, 2));
    if (verdict.dataset.kind !== "right") failed.push(example.textContent);
  }
  const printed = [...document.querySelectorAll("article pre > code")];
  return [printed.filter((c) => c.textContent.startsWith(">>>")).length, examples.length, failed];
}
