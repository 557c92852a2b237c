import type { Plugin } from 'vite';

const POLICY = {
  'default-src': "'none'",
  // WebAssembly is for the Lua formatter. JavaScript's own eval stays forbidden.
  'script-src': "'self' 'wasm-unsafe-eval'",
  // Monaco writes its theme and each line's place as inline styles. What a style can fetch is bounded below.
  'style-src': "'self' 'unsafe-inline'",
  'img-src': "'self' data: blob:",
  'font-src': "'self' data:",
  // A glTF file may hold its buffers as data. A pack that a link names by URL is fetched by the worker.
  'connect-src': "'self' data: blob:",
  'worker-src': "'self'",
  'manifest-src': "'self'",
  'base-uri': "'none'",
  'form-action': "'none'",
};

/** Writes the content-security policy into the built page, since a static host may not let one set headers. */
export function contentPolicy(): Plugin {
  const content = Object.entries(POLICY)
    .map((directive) => directive.join(' '))
    .join('; ');
  return {
    name: 'content-policy',
    // The development server runs inline scripts.
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${content}" />`,
      ),
  };
}
