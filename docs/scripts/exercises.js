// A short answer is checked here, and a written function by Python.
(() => {
  const values = (text) => text.toLowerCase().replaceAll("−", "-").replace(/\s*\/\s*/g, "/")
    .match(/-?[\d.]*\d(\/\d+)?|\p{L}+/gu) ?? [];

  function isSame(given, wanted) {
    const [top, bottom = 1] = given.split("/");
    return given === wanted || Math.abs(top / bottom - wanted) < 1e-9;
  }

  function question(place) {
    const wanted = values(place.dataset.answer);
    const count = wanted.length > 1 ? `${wanted.length} values` : "one value";
    const input = element("input", { placeholder: count, ariaLabel: `Your answer, ${count}` });
    const verdict = element("p", { className: "verdict", role: "status" });
    const onsubmit = (event) => {
      event.preventDefault();
      let given = values(input.value);
      // Bits may be written as one word.
      if (/^[01]+$/.test(given.join("")) && /^[01]{3,}$/.test(wanted.join(""))) given = [...given.join("")];
      const isComplete = given.length === wanted.length;
      const isRight = isComplete && given.every((value, i) => isSame(value, wanted[i]));
      verdict.dataset.kind = isRight ? "right" : "wrong";
      verdict.textContent = isRight ? "That is right."
        : isComplete ? "That is not right. Try again, or open the hint."
        : `The answer is ${count}, and you gave ${given.length}.`;
    };
    const check = element("button", { className: "run" }, "Check");
    place.append(element("form", { className: "buttons", onsubmit }, input, check), verdict);
  }

  function writing(place) {
    const own = runner(
      "Check",
      () => ({ task: "function", exercise: place.dataset.function, code: area.value }),
      ({ right, output }) =>
        right ? [`That is right. ${output}`, "right"] : ["That is not right yet.", "wrong", output]
    );
    const area = editor(place.dataset.starter, "Your function", own.run);
    place.append(area, own.box);
  }

  document.querySelectorAll(".exercise[data-answer]").forEach(question);
  document.querySelectorAll(".exercise[data-function]").forEach(writing);
})();
