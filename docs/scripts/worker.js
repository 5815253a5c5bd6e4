// Runs Python away from the page, so that the page can end it at any time.
let loading;
// The reader's code may have changed a module of ours, so the next run imports them afresh.
const FORGET = `
for name in [name for name in sys.modules if name.partition(".")[0] == "reference"]:
    del sys.modules[name]`;

async function load(runtime) {
  const fetched = async (address) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} gave status ${response.status}.`);
    return response;
  };
  // Pyodide would wait for ever if this file were missing or served as another type.
  const binary = await fetched(`${runtime}pyodide.asm.wasm`);
  if (!binary.headers.get("Content-Type")?.startsWith("application/wasm")) {
    throw new Error("the server does not send .wasm files as application/wasm.");
  }
  await binary.arrayBuffer();
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const [pyodide, source] = await Promise.all([
    loadPyodide({ indexURL: runtime }),
    fetched("reference.zip").then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(source, "zip");
  pyodide.runPython("import sys; sys.dont_write_bytecode = False");
  return pyodide;
}

onmessage = async ({ data }) => {
  if (data.runtime) {
    loading = load(data.runtime);
    return;
  }
  let pyodide;
  try {
    pyodide = await loading;
  } catch (error) {
    return postMessage({ unloaded: error.message });
  }
  const report = (printed) => postMessage({ printed });
  report("");
  try {
    const { answer } = pyodide.pyimport("reference.site.browser");
    const result = JSON.parse(answer(JSON.stringify(data.request), report));
    // An example has imports above it. A function has only its own.
    if (data.request.code && (data.request.printed || data.request.code.includes("import"))) pyodide.runPython(FORGET);
    postMessage({ result });
  } catch (error) {
    postMessage({ crashed: error.message.trim().split("\n").pop() });
  }
};
