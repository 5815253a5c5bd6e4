// The buttons, fields and verdicts that examples, exercises and players share.
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button(text, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, text);
}

// The browser must neither correct a field, nor fill it with what it held before Back.
function field(tag, properties, ...children) {
  return element(tag, { autocomplete: "off", autocapitalize: "off", spellcheck: false, ...properties }, ...children);
}

// A text area for code. Tab leaves it, as everywhere, and Ctrl-Enter runs it.
function editor(text, label, run) {
  const area = field("textarea", { value: text, className: "editor", wrap: "off", ariaLabel: label });
  const fit = () => { area.rows = area.value.split("\n").length + 1; };
  area.addEventListener("input", fit);
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) return run();
    const line = area.value.slice(0, area.selectionStart).split("\n").pop();
    const indent = line.match(/^ */)[0] + (line.endsWith(":") ? "    " : "");
    // Unlike an assignment, this keeps the browser's undo.
    document.execCommand("insertText", false, `\n${indent}`);
  });
  fit();
  return area;
}

// A verdict, with any output below it. `say` with no words takes it away.
function outcome() {
  const verdict = element("p", { className: "verdict", role: "status" });
  const output = element("pre", { className: "output", hidden: true });
  function say(words = "", kind = "", text = "") {
    verdict.textContent = words;
    verdict.dataset.kind = kind;
    output.textContent = text;
    output.hidden = !text;
  }
  return { say, parts: [verdict, output] };
}

// A button that asks Python, with Stop beside it and the outcome below.
// `show` takes the result, and gives a verdict, its kind and any output.
function runner(label, request, show, ...buttons) {
  const { say, parts } = outcome();
  const stop = button("Stop", () => python.stop(), "stop");
  const go = button(label + python.source, run, "run");
  let isStale = false;
  stop.hidden = true;

  async function run() {
    if (!stop.hidden) return;
    const asked = request();
    let printed = "";
    isStale = stop.hidden = false;
    say("Loading Python…", "busy");
    try {
      const result = await python.ask(asked, (text) => say("Running…", "busy", printed += text));
      say(...isStale ? [] : show(result));
    } catch (error) {
      say(...error.message ? [error.message, "fault", printed] : []);
    }
    if (document.activeElement === stop) go.focus();
    stop.hidden = true;
  }

  // After an edit no verdict holds, not even that of a run which is under way.
  function outdate() {
    isStale = true;
    if (stop.hidden) say();
  }

  function cancel() {
    if (!stop.hidden) python.stop("");
    say();
  }

  const bar = element("div", { className: "buttons" }, go, stop, ...buttons);
  return { box: element("div", { className: "runner" }, bar, ...parts), run, say, outdate, cancel };
}

// What is too wide scrolls sideways. It then says so, and takes the focus for the arrow keys.
const noteOverflow = (() => {
  const observer = new ResizeObserver((entries) => entries.forEach(({ target }) => {
    if (!target.isConnected) return observer.unobserve(target);
    const block = target.closest(".numbers, .cells");
    const scrolls = block.scrollWidth > block.clientWidth + 1;
    block.previousElementSibling.hidden = !scrolls;
    block.tabIndex = scrolls ? 0 : -1;
  }));
  return (block) => {
    block.before(element("p", { className: "scrolls", hidden: true }, "Scroll sideways for more columns →"));
    observer.observe(block);
    observer.observe(block.querySelector("table"));
  };
})();
