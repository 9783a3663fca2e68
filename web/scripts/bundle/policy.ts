import type { Plugin } from 'vite';

const SITE_POLICY = {
  'default-src': "'none'",
  'script-src': "'self' 'wasm-unsafe-eval'",
  'worker-src': "'self' blob:",
  'style-src': "'self'",
  'img-src': "'self' data: blob:",
  'connect-src': "'self'",
  'manifest-src': "'self'",
  'base-uri': "'none'",
  'form-action': "'none'",
};

export function policyTag(changes: Partial<typeof SITE_POLICY> = {}): string {
  const directives = Object.entries({ ...SITE_POLICY, ...changes }).map((pair) => pair.join(' '));
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join('; ')}">`;
}

/** Static hosts send no headers of ours, so the policy goes in the page, before all it governs. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'gamedp:content-security-policy',
    apply: 'build',
    transformIndexHtml(html) {
      const charset = /<meta charset[^>]*>/i;
      if (!charset.test(html)) throw new Error('index.html needs a <meta charset>.');
      return html.replace(charset, (tag) => `${tag}\n    ${policyTag()}`);
    },
  };
}
