// Python for the page. Nothing is loaded until the first request.
const python = (() => {
  const here = document.currentScript.src;
  const runtime = new URL(SITE.runtime, here);
  const LOAD_SECONDS = 90;
  let worker = null;
  let abandon = null;

  function stop(why = "Stopped. The next run starts Python afresh.") {
    if (worker) worker.onmessage = null;  // some may be on their way
    worker?.terminate();
    worker = null;
    abandon?.(new Error(why));
  }

  function start() {
    worker = new Worker(new URL("worker.js", here), { type: "module" });
    worker.postMessage({ runtime: runtime.href });
  }

  // Gives the result of one request. `onPrint` is called with no text once Python has
  // loaded, and then with whatever is printed.
  async function ask(request, onPrint) {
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
        if ("printed" in data) {
          clearTimeout(timer);
          onPrint(data.printed);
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
