// Shows one recorded step at a time. The steps of the reader's own rows come from Python.
for (const player of document.querySelectorAll(".player")) {
  const steps = player.querySelector(".steps");
  const recorded = steps.innerHTML;
  const slider = element("input", { type: "range", min: 1, value: 1, ariaLabel: "Step" });
  const counter = element("span", { className: "counter", role: "status" });
  const back = button("← Back", () => show(slider.valueAsNumber - 1), "back");
  const forward = button("Forward →", () => show(slider.valueAsNumber + 1), "forward");

  function show(wanted) {
    const last = steps.children.length;
    const number = Math.min(Math.max(wanted, 1), last);
    slider.max = last;
    slider.value = number;
    [...steps.children].forEach((step, i) => { step.hidden = i !== number - 1; });
    counter.textContent = `Step ${number} of ${last}`;
    slider.ariaValueText = steps.children[number - 1].querySelector("strong").textContent;
    // A disabled button would lose the focus, and with it the arrow keys.
    back.ariaDisabled = number === 1;
    forward.ariaDisabled = number === last;
    fitFormulas(steps);
  }

  function load(html) {
    steps.innerHTML = html;
    for (const place of steps.querySelectorAll("[data-formula]:empty")) {
      const formula = player.querySelector(`[data-path="${place.dataset.formula}"]`);
      place.append(formula.content.cloneNode(true));
    }
    show(1);
  }

  const stage = element("div", { className: "stage", tabIndex: 0 },
    element("div", { className: "buttons" }, back, forward, slider, counter), steps);
  slider.oninput = () => show(slider.valueAsNumber);
  stage.onkeydown = (event) => {
    const now = slider.valueAsNumber;
    const target = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 1, End: Infinity }[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(target);
  };

  const form = element("form", {}, player.querySelector(".own").content.cloneNode(true));
  const reset = button("Reset", () => {
    if (own.isBusy()) python.stop("");
    form.reset();
    own.say("");
    load(recorded);
  }, "reset");
  const own = runner("Work it through", () => {
    const { rows, queries = "", ...params } = Object.fromEntries(new FormData(form));
    return { task: "player", demo: player.dataset.demo, rows, queries, params };
  }, (result) => {
    load(result.steps);
    stage.scrollIntoView({ block: "nearest" });
    return ["The player now shows your rows.", "right", result.warnings.join("\n")];
  }, reset);
  form.onsubmit = (event) => { event.preventDefault(); own.run(); };
  form.append(element("button", { hidden: true }));  // so that Enter submits it

  const trying = element("details", {}, element("summary", {}, "Try your own rows"), form, own.box);
  player.querySelector("details").replaceWith(stage, trying);
  show(1);
}
