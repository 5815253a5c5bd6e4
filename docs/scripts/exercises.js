// A short answer is checked here, and a written function by Python.
(() => {
  // An answer may have labels and other words, as in "θ = 0, class A".
  const numbersIn = (text) => text.replaceAll("−", "-").replace(/\s*\/\s*/g, "/")
    .match(/(?:(?<!\d)-)?(?<![\p{L}\d.])(?:\d*\.)?\d+(?:\/\d+)?/gu) ?? [];
  const wordsIn = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];

  function isSame(given, wanted) {
    const [top, bottom = 1] = given.split("/");
    return Math.abs(top / bottom - wanted) < 1e-9;
  }

  // Why the text is not the answer, or nothing if it is.
  function fault(text, answer) {
    const wanted = numbersIn(answer);
    const [name] = wordsIn(answer);
    let given = numbersIn(text);
    // Bits may be written as one word.
    if (/^[01]{3,}$/.test(wanted.join("")) && /^[01]+$/.test(given.join(""))) given = [...given.join("")];
    if (wanted.length && given.length !== wanted.length) {
      return `The answer has ${wanted.length} number${wanted.length > 1 ? "s" : ""}, and you gave ${given.length}.`;
    }
    // A class of one letter must be the last such word, since "a" is also an article.
    const words = wordsIn(text).filter((word) => name?.length > 1 ? word === name : word.length === 1);
    const isRight = wanted.every((value, i) => isSame(given[i], value)) && (!name || words.pop() === name);
    return isRight ? "" : "That is not right. Try again, or open the hint.";
  }

  function question(place) {
    const input = element("input", { placeholder: "Your answer", ariaLabel: "Your answer" });
    const verdict = element("p", { className: "verdict", role: "status" });
    const onsubmit = (event) => {
      event.preventDefault();
      const why = fault(input.value, place.dataset.answer);
      verdict.dataset.kind = why ? "wrong" : "right";
      verdict.textContent = why || "That is right.";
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
