// An exercise's element has `data-fields`, as in "θ = 0; Class = A", with any `data-choices`,
// or else `data-function`. Fields are checked here, and a function by Python.
(() => {
  // A decimal with a point or a comma, or a fraction. Anything else is NaN.
  function valueOf(text) {
    const plain = text.trim().replace(/^[−–—]/, "-").replaceAll(",", ".");
    const [, top, bottom = 1] = plain.match(/^([-+]?(?:\d+\.?\d*|\.\d+))(?:\s*\/\s*(\d*\.?\d+))?$/) ?? [];
    return top / bottom;
  }

  function question(place, kept) {
    const choices = place.dataset.choices?.split(" ") ?? [];
    const { values = [], isChecked = false } = kept.get() ?? {};
    const fields = place.dataset.fields.split("; ").map((text, k) => {
      const [label, answer] = text.split(" = ");
      const isChoice = choices.includes(answer);
      const input = isChoice
        ? field("select", {}, ...["", ...choices].map((choice) => new Option(choice)))
        : field("input", { size: 6 });
      input.value = values[k] ?? "";
      return { label, answer, isChoice, input };
    });
    const { say, parts } = outcome();
    const keep = (isChecked) => kept.set({ values: fields.map(({ input }) => input.value), isChecked });

    function verdict() {
      for (const { label, isChoice, input: { value } } of fields) {
        if (!value.trim()) return [`“${label}” is still empty.`, "fault"];
        if (!isChoice && !Number.isFinite(valueOf(value))) {
          return [`“${label}” takes one number, such as 2, 0.5 or 1/2.`, "fault"];
        }
      }
      const isRight = fields.every(({ answer, isChoice, input: { value } }) =>
        isChoice ? value === answer : Math.abs(valueOf(value) - answer) < 1e-9);
      return isRight ? ["That is right.", "right"] : ["That is not right. Try again, or open the hint.", "wrong"];
    }

    const onsubmit = (event) => { event.preventDefault(); keep(true); say(...verdict()); };
    const oninput = () => { keep(false); say(); };
    const labelled = fields.map(({ label, input }) => element("label", {}, label, input));
    const check = element("button", { className: "run" }, "Check");
    place.append(element("form", { className: "buttons", onsubmit, oninput }, ...labelled, check), ...parts);
    if (isChecked) say(...verdict());
  }

  function writing(place, kept) {
    const name = place.dataset.function;
    // The reader goes on from the first line of the solution.
    const firstLine = [...document.querySelectorAll("details pre > code")]
      .map((code) => code.textContent.split("\n")[0]).find((line) => line.startsWith(`def ${name}(`));
    const { code = `${firstLine}\n    ...`, verdict = [] } = kept.get() ?? {};
    const own = runner("Check", () => ({ task: "functions.check", name, code: area.value }), ({ right, output }) => {
      const verdict = right ? [`That is right. ${output}`, "right"] : ["That is not right yet.", "wrong", output];
      kept.set({ code: area.value, verdict });
      return verdict;
    });
    const area = editor(code, "Your function", own.run);
    area.addEventListener("input", () => { kept.set({ code: area.value }); own.outdate(); });
    place.append(area, own.box);
    own.say(...verdict);
  }

  document.querySelectorAll(".exercise").forEach((place, k) => {
    const { fields, function: name } = place.dataset;
    (name ? writing : question)(place, work(`exercise ${k} ${name ?? fields}`));
  });
})();
