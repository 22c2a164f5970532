// Follows wasm-bindgen's module, and starts the wasm of the same name. No catalogue is there yet to speak from.
import(import.meta.url)
  .then((page) => page.default({ module_or_path: import.meta.url.replace(/\.js$/, "_bg.wasm") }))
  .catch((error) => {
    const isTooOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
    document.querySelector("#loading p").textContent = isTooOld
      ? "This browser is too old for zen2play."
      : "The page could not be loaded. Trying again…";
    if (isTooOld) return;
    const reloadIfReachable = () =>
      fetch("/healthz").then(
        () => location.reload(),
        () => {},
      );
    setInterval(reloadIfReachable, 5000);
  });
