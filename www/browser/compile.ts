const compiled = new Map<string, Promise<WebAssembly.Module>>();

async function download(url: URL): Promise<WebAssembly.Module> {
  // Named indirectly, so that bundlers for the browser leave Node's modules alone.
  const nodeFiles = 'node:fs/promises';
  if (url.protocol === 'file:' && typeof document === 'undefined') {
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ nodeFiles);
    return WebAssembly.compile(await readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Streaming needs the right MIME type, which many servers do not send.
  const streams = response.headers.get('content-type') === 'application/wasm';
  return streams && WebAssembly.compileStreaming
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Compiles a wasm file once for all the games on a page. A failure is forgotten, so that it can be retried. */
export function compile(url: URL): Promise<WebAssembly.Module> {
  const module =
    compiled.get(url.href) ??
    download(url).catch((error: Error) => {
      compiled.delete(url.href);
      throw new Error(`Could not load ${url.pathname.split('/').pop()}: ${error.message}`);
    });
  compiled.set(url.href, module);
  return module;
}
