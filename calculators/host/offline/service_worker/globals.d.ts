// The build prepends this constant to the service worker.
declare const RELEASE: {
  /** Maps each path, relative to the site's root, to the hash of its content. */
  files: Record<string, string>;
  /** Whether `stepdice serve` is serving the site. */
  isDevServer: boolean;
};
