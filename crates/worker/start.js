// Follows wasm-bindgen's script, and starts the wasm of the same name.
wasm_bindgen({ module_or_path: location.pathname.replace(/js$/, "wasm") }).catch((error) => {
  if (error instanceof WebAssembly.CompileError) return postMessage(JSON.stringify("unsupported"));
  // Thrown from a timer, a failure to load reaches the page as the worker's error event.
  setTimeout(() => {
    throw error;
  });
});
