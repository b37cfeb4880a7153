// Browsers that connect straight to 127.0.0.1, with speculative connections on, as a user's do. The package's own
// drivers would hide those behind their proxy. None of these looks up a name or announces itself by mDNS.
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { findProgram } from '../../src/native/programs.ts';
import { launchWebDriver } from '../../src/native/webdriver.ts';

async function launchChromium() {
  // A private window makes no speculative connections, so this one has a profile.
  const context = await chromium.launchPersistentContext('', {
    executablePath: findProgram('chromium'),
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--allow-loopback-in-peer-connection',
      '--disable-features=WebRtcHideLocalIpsWithMdns,MediaRouter',
    ],
  });
  const [page] = context.pages();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    move: ({ x, y }) => page.mouse.move(x, y),
    click: ({ x, y }) => page.mouse.click(x, y, { delay: 50 }),
    close: () => context.close(),
  };
}

const launchFirefox = () =>
  launchWebDriver({
    start: async (scratch, port, env) =>
      scratch.spawn(findProgram('geckodriver'), [`--port=${port}`, '--websocket-port=0'], { env, stdio: 'ignore' }),
    capabilities: {
      'moz:firefoxOptions': {
        binary: findProgram('firefox'),
        args: ['-headless'],
        prefs: {
          'network.dns.disabled': true,
          'network.trr.mode': 5,
          'remote.events.async.mouse.enabled': true,
          'remote.events.async.enabled': true,
          'network.http.speculative-parallel-limit': 20,
          'media.peerconnection.ice.loopback': true,
          'media.peerconnection.ice.force_interface': 'lo',
          'permissions.default.camera': 1, // WebRTC then uses more than the default route
          'permissions.default.microphone': 1,
          'media.peerconnection.ice.obfuscate_host_addresses': false,
        },
      },
    },
  });

const launchWebKit = () =>
  launchWebDriver({
    async start(scratch, port, env) {
      const values = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'];
      const display = scratch.spawn(findProgram('xvfb'), values, { stdio: ['ignore', 'pipe', 'ignore'] }, 'SIGTERM');
      const DISPLAY = `:${String(await once(display.stdout, 'data')).trim()}`;
      return scratch.spawn(findProgram('webkit'), [`--port=${port}`], { env: { ...env, DISPLAY }, stdio: 'ignore' });
    },
    capabilities: { 'webkitgtk:browserOptions': { args: ['--automation'] } },
  });

export const launchDirect = (engine) =>
  ({ chromium: launchChromium, firefox: launchFirefox, webkit: launchWebKit })[engine]();
