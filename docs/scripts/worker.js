// Runs Python away from the page, so that the page can end it at any time.
let loading;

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
  return pyodide.pyimport("reference.site.browser").answer;
}

onmessage = async ({ data }) => {
  if (data.runtime) {
    loading = load(data.runtime);
    return;
  }
  let answer;
  try {
    answer = await loading;
  } catch (error) {
    return postMessage({ unloaded: error.message });
  }
  postMessage({ ready: true });
  try {
    postMessage({ result: JSON.parse(answer(JSON.stringify(data.request))) });
  } catch (error) {
    postMessage({ crashed: error.message.trim().split("\n").pop() });
  }
};
