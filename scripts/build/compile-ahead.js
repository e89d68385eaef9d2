/**
 * Has V8 compile a chunk whole, on another thread, so that its code cache holds every function too.
 * Not by a banner: the hint must come first, and Vite puts code of its own above one.
 * @param {string} chunkName
 * @returns {import('vite').Plugin}
 */
export function compileAhead(chunkName) {
  return {
    name: 'compile-ahead',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk' || file.name !== chunkName) continue;
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
