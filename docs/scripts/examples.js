// Each example gets a button that makes it editable and runs it.
(() => {
  // What was typed at the prompts. A line of dots elsewhere is part of the output.
  function typed(printed) {
    let isTyping = false;
    return printed.split("\n").filter((line) => {
      isTyping = line.startsWith(">>>") || (isTyping && /^\.\.\.( |$)/.test(line));
      return isTyping;
    }).map((line) => line.slice(4)).join("\n");
  }

  const VERDICTS = {
    right: "It gives what is printed in the example.",
    wrong: "It does not give what is printed in the example.",
    edited: "Your code gives:",
    failed: "Your code stopped at an error.",
  };
  const before = new Map();
  const all = [];
  for (const block of document.querySelectorAll("article .language-pycon")) {
    const printed = block.querySelector("code").textContent;
    const original = typed(printed);
    block.dataset.copy = original;  // the theme's copy button leaves out the prompts
    // An example may use the variables of those above it, in its item or on its page.
    const scope = block.closest(".item, .about, details, article");
    const earlier = before.get(scope) ?? [];
    before.set(scope, [...earlier, printed]);
    const kept = work(`example ${all.filter((other) => other === printed).length} ${printed}`);
    all.push(printed);
    let area = null;
    const edited = () => area.value.trimEnd() === original.trimEnd() ? null : area.value;

    function open(code) {
      block.after(area = editor(code, "The example's code", own.run));
      area.addEventListener("input", () => { kept.set(edited()); own.outdate(); });
      block.hidden = true;
      reset.hidden = false;
    }

    const reset = button("Reset", () => {
      own.cancel();
      kept.set(null);
      area.remove();
      area = null;
      block.hidden = false;
      reset.hidden = true;
      own.box.querySelector(".run").focus();
    }, "reset");
    reset.title = "Restore the example";
    reset.hidden = true;

    const own = runner("Edit and run", () => {
      if (!area) open(original);
      return { task: "examples.run", code: edited(), printed, earlier };
    }, ({ output, kind }) =>
      [kind === "edited" && !output ? "Your code shows nothing." : VERDICTS[kind], kind, output], reset);
    const example = element("div", { className: "example" });
    block.replaceWith(example);
    example.append(block, own.box);
    if (kept.get() !== null) open(kept.get());
  }
})();
