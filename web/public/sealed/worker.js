// Answers with an empty page that may connect nowhere. Only a header can say so, and a static host sends none.
// https://wicg.github.io/connection-allowlists/
const PAGE = `<!doctype html><title>shadowloop</title>
<style>html, body { height: 100%; margin: 0 }</style><body id="sealed">`;
const headers = { 'Content-Type': 'text/html', 'Connection-Allowlist': '()' };

addEventListener('install', () => self.skipWaiting());
addEventListener('fetch', (event) => event.respondWith(new Response(PAGE, { headers })));
