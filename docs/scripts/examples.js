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

  const before = new Map();
  for (const block of document.querySelectorAll("article .language-pycon")) {
    const printed = block.querySelector("code").textContent;
    const original = typed(printed);
    block.dataset.copy = original;  // the theme's copy button leaves out the prompts
    // An example may use the variables of those above it, in its item or on its page.
    const scope = block.closest(".item, .about, details, article");
    const earlier = before.get(scope) ?? [];
    let area = null;
    const code = () => area?.value ?? original;
    before.set(scope, [...earlier, code]);

    const reset = button("Reset", () => {
      python.stop("");
      area.remove();
      area = null;
      block.hidden = false;
      reset.hidden = true;
      own.say("");
      own.box.querySelector(".run").focus();
    }, "reset");
    reset.title = "Restore the example, and start Python afresh";
    reset.hidden = true;

    const own = runner("Edit and run", () => {
      if (!area) block.after(area = editor(original, "The example's code", own.run));
      block.hidden = true;
      reset.hidden = false;
      return { task: "example", code: code(), printed, earlier: earlier.map((f) => f()) };
    }, ({ output, matches }) => {
      if (matches === null) return [output ? "Your code gives:" : "Your code shows nothing.", "edited", output];
      return matches
        ? ["It gives what is printed in the example.", "right", output]
        : ["It does not give what is printed. Reset undoes earlier edits to a module.", "wrong", output];
    }, reset);
    const example = element("div", { className: "example" });
    block.replaceWith(example);
    example.append(block, own.box);
  }
})();
