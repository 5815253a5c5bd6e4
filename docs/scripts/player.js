// Shows one recorded step at a time. The steps of any other problem come from Python.
for (const player of document.querySelectorAll(".player")) {
  const { method } = player.dataset;
  const kept = Object.fromEntries(["step", "problem", "form", "seed"].map((part) => [part, work(`${method} ${part}`)]));
  const steps = player.querySelector(".steps");
  const lessons = { steps: steps.innerHTML, name: "This is the lesson's problem." };
  const formulas = Object.fromEntries(
    [...steps.querySelectorAll("[data-formula]")].map((place) => [place.dataset.formula, place.innerHTML]));
  const slider = field("input", { type: "range", min: 1, ariaLabel: "Step" });
  const counter = element("span", { className: "counter", role: "status" });
  const which = element("span", { className: "which" });
  const back = button("← Back", () => show(slider.valueAsNumber - 1), "back");
  const forward = button("Forward →", () => show(slider.valueAsNumber + 1), "forward");

  function show(wanted) {
    const last = steps.children.length;
    const number = Math.min(Math.max(wanted, 1), last);
    slider.max = last;
    slider.value = number;
    kept.step.set(number > 1 ? number : null);
    [...steps.children].forEach((step, i) => { step.hidden = i !== number - 1; });
    counter.textContent = `Step ${number} of ${last}`;
    slider.ariaValueText = steps.children[number - 1].querySelector("strong").textContent;
    // A disabled button would lose the focus, and with it the arrow keys.
    back.ariaDisabled = number === 1;
    forward.ariaDisabled = number === last;
    fitFormulas(steps);
  }

  function load(problem, step = 1) {
    kept.problem.set(problem === lessons ? null : problem);
    which.textContent = problem.name;
    steps.innerHTML = problem.steps;
    for (const place of steps.querySelectorAll("[data-formula]:empty")) {
      place.innerHTML = formulas[place.dataset.formula] ?? "";
    }
    steps.querySelectorAll(".numbers").forEach(noteOverflow);
    show(step);
  }

  function present(problem) {
    load(problem);
    stage.focus({ preventScroll: true });
    stage.scrollIntoView({ block: "start" });
  }

  const stage = element("div", { className: "stage", tabIndex: 0 },
    element("div", { className: "buttons" }, back, forward, slider, counter), steps);
  slider.oninput = () => show(slider.valueAsNumber);
  stage.onkeydown = (event) => {
    const now = slider.valueAsNumber;
    const target = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 1, End: Infinity }[event.key];
    const isScrolling = event.target.matches(".numbers[tabindex='0']");
    if (target === undefined || isScrolling || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // The focus must not be left in a step that is about to be hidden.
    if (steps.contains(event.target)) stage.focus({ preventScroll: true });
    show(target);
  };

  const form = rowsForm(player.dataset.classifies === "True", (fault) => {
    kept.form.set(form.get());
    own.outdate();
    if (fault) own.say(fault, "fault");
  });
  // The reader's own rows are kept until Reset. Another problem fills the table only if it has none.
  const reset = button("Reset", () => {
    own.cancel();
    kept.form.set(null);
    form.set(JSON.parse(player.dataset.form));
    load(lessons);
  }, "reset");
  const own = runner("Work it through", () => ({ task: "player.replay", method, ...form.tidy() }), (result) => {
    present({ steps: result.steps, name: ["These are your own rows.", ...result.warnings].join("\nWarning: ") });
    return ["The player now shows your rows.", "right", result.warnings.join("\n")];
  }, reset);
  form.box.onkeydown = (event) => { if (event.key === "Enter" && event.target.matches("input")) own.run(); };

  let seed = kept.seed.get() ?? 0;
  const another = runner("Another problem", () => ({ task: "player.another", method, seed: seed + 1 }), (result) => {
    kept.seed.set(++seed);
    if (!kept.form.get()) form.set(result.form);
    own.outdate();
    present({ ...result, name: `This is problem ${seed}. Work it by hand, and then step through it.` });
    return [];
  }, button("The lesson's problem", () => {
    if (!kept.form.get()) form.set(JSON.parse(player.dataset.form));
    own.outdate();
    present(lessons);
  }, "lessons"));
  another.box.classList.add("another");
  stage.firstChild.after(which);

  const advice = "Type in the cells, or paste from a spreadsheet. If you copied the names too, paste at the first name.";
  const trying = element("details", { open: kept.form.get() !== null },
    element("summary", {}, "Try your own rows"), element("p", {}, advice), form.box,
    element("p", {}, player.dataset.advice), own.box);
  player.querySelector("details").replaceWith(stage, another.box, trying);
  const problem = kept.problem.get() ?? lessons;
  form.set(kept.form.get() ?? problem.form ?? JSON.parse(player.dataset.form));
  load(problem, kept.step.get() ?? 1);
}
