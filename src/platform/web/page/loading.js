/** @param {string} message */
export function showFailure(message) {
  document.documentElement.className = "failed";
  /** @type {Element} */ (document.querySelector("#notice p")).textContent = message;
}

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @returns {Promise<Program>} */
export async function loadProgram() {
  const parts = Array.from(document.querySelectorAll(".part"), (part) => bytesOf(part.textContent ?? ""));
  const unpacked = new ReadableStream({
    start(stream) {
      for (const part of parts) stream.enqueue(part);
      stream.close();
    },
  }).pipeThrough(new DecompressionStream("gzip"));
  const code = await WebAssembly.compileStreaming(
    new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }),
  );
  return new Promise((resolve, reject) => {
    createProgram({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(code, imports).then(done, reject),
    }).then(resolve, reject);
  });
}
