// Starts Firefox or WebKit through WebDriver, on an X server of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { Builder } from 'selenium-webdriver';

import { Host } from './server.mjs';
import { eventually } from './watching.mjs';

/** @import { TestContext } from 'node:test' */

export const browsers = {
  Firefox: {
    driver: 'geckodriver',
    // The graphics are drawn in software, which it would otherwise refuse. And it is to call no other host.
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        prefs: {
          'webgl.force-enabled': true,
          'network.proxy.type': 1,
          'network.proxy.http': '127.0.0.1',
          'network.proxy.http_port': 1,
          'network.proxy.ssl': '127.0.0.1',
          'network.proxy.ssl_port': 1,
          'network.proxy.failover_direct': false,
          'network.dns.disabled': true,
        },
      },
    },
  },
  WebKit: { driver: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
};

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/**
 * @param {TestContext} t
 * @param {{driver: string, capabilities: object}} browser
 */
export async function launch(t, { driver, capabilities }) {
  const home = mkdtempSync(join(tmpdir(), 'carom-'));
  const host = await new Host().start();
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp', '-noreset']);
  const [display] = await once(server.stdout, 'data');
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, DISPLAY: `:${Number(display)}`, LANG: 'C.UTF-8' };
  const service = spawn(driver, [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore', detached: true });
  t.after(async () => {
    if (service.pid) process.kill(-service.pid, 'SIGKILL');
    server.kill();
    host.stop();
    await once(server, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const address = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${address}/status`).catch(() => null));
  const session = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities(capabilities)
    .build();
  await session.manage().window().setRect({ width: 800, height: 700 });
  return { session, host, home };
}
