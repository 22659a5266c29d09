// Fetches the client with a loading bar, and runs it.
const screen = document.querySelector("#loading");
const bar = screen.querySelector("progress");
const back = screen.querySelector("button");
const status = screen.querySelector("[role=status]");

// fetchProgram waits for as long as the host says that it is still building.
async function fetchProgram() {
  for (;;) {
    const response = await fetch(new URL("kommandant.wasm", import.meta.url));
    if (response.ok) return response;
    const reason = await response.text();
    if (response.status !== 503) throw new Error(reason);
    status.textContent = reason;
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

function withProgress(response) {
  const total = Number(response.headers.get("Unpacked-Length"));
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      loaded += chunk.byteLength;
      if (total) {
        bar.value = loaded / total;
        status.textContent = `Loading the table… ${Math.floor(100 * bar.value)}%`;
      }
      out.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

try {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL 2. Try another, or give this link to `kommandant join`.");
  }
  const response = await fetchProgram();
  await import("./wasm_exec.js");
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(withProgress(response), go.importObject);
  let failed = false;
  go.exit = (code) => { failed = code !== 0; };
  screen.hidden = true;
  await go.run(instance);
  status.textContent = failed
    ? "This page has stopped by mistake. The game is safe with the host."
    : "You have left the table. The game goes on, and this link brings you back.";
} catch (error) {
  status.textContent = `The table cannot open: ${error.message}`;
}
back.addEventListener("click", () => location.reload());
back.hidden = false;
bar.hidden = true;
screen.hidden = false;
