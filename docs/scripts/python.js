// Python for the page. Nothing is loaded until the first request.
const python = (() => {
  const here = document.currentScript.src;
  const runtime = new URL(SITE.runtime, here);
  const LOAD_SECONDS = 90;
  let worker = null;
  let abandon = null;

  function stop(why = "Stopped. The next run starts Python afresh.") {
    worker?.terminate();
    worker = null;
    abandon?.(new Error(why));
  }

  function start() {
    worker = new Worker(new URL("worker.js", here), { type: "module" });
    worker.postMessage({ runtime: runtime.href });
  }

  // Gives the result of one request. `onReady` is called once Python has loaded.
  async function ask(request, onReady) {
    if (location.protocol === "file:") {
      throw new Error(
        "A browser will not run Python in a page that was opened from a folder. " +
          "Run “python3 -m http.server” in the site's folder, and open the address " +
          "that it prints."
      );
    }
    if (abandon) stop("Stopped, since something else was run.");
    if (!worker) start();
    const failed = (why) => stop(`Python could not be loaded from ${runtime}: ${why}`);
    const timer = setTimeout(failed, LOAD_SECONDS * 1000, `no answer in ${LOAD_SECONDS} s.`);
    return new Promise((resolve, reject) => {
      const ending = (settle) => (value) => {
        clearTimeout(timer);
        abandon = null;
        settle(value);
      };
      abandon = ending(reject);
      worker.onerror = (event) => failed(event.message || "its script did not start.");
      worker.onmessage = ({ data }) => {
        if (data.ready) {
          clearTimeout(timer);
          onReady();
        } else if (data.unloaded) failed(data.unloaded);
        else if (data.crashed) stop(`Python stopped with an error:\n${data.crashed}`);
        else if (data.result.error) abandon(new Error(data.result.error));
        else ending(resolve)(data.result);
      };
      worker.postMessage({ request });
    });
  }

  const source = runtime.origin === location.origin || location.protocol === "file:"
    ? "" : ` (loads Python from ${runtime.host})`;
  return { ask, stop, source };
})();

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button(text, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, text);
}

// A text area for code. Tab leaves it, as everywhere, and Ctrl-Enter runs it.
function editor(text, label, run) {
  const area = element("textarea", {
    value: text, className: "editor", wrap: "off", spellcheck: false, ariaLabel: label,
  });
  area.setAttribute("autocapitalize", "off");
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

// A button that asks Python, with Stop beside it and the outcome below.
// `show` takes the result, and gives a verdict, its kind and any output.
function runner(label, request, show, ...buttons) {
  const verdict = element("p", { className: "verdict", role: "status" });
  const output = element("pre", { className: "output", hidden: true });
  const stop = button("Stop", () => python.stop(), "stop");
  const go = button(label + python.source, run, "run");
  stop.hidden = true;

  function say(words, kind = "", text = "") {
    verdict.textContent = words;
    verdict.dataset.kind = kind;
    output.textContent = text;
    output.hidden = !text;
  }

  async function run() {
    if (!stop.hidden) return;
    const asked = request();
    stop.hidden = false;
    say("Loading Python…", "busy");
    try {
      say(...show(await python.ask(asked, () => say("Running…", "busy"))));
    } catch (error) {
      say(error.message, "fault");
    }
    if (document.activeElement === stop) go.focus();
    stop.hidden = true;
  }

  const bar = element("div", { className: "buttons" }, go, stop, ...buttons);
  const box = element("div", { className: "runner" }, bar, verdict, output);
  return { box, run, say, isBusy: () => !stop.hidden };
}
