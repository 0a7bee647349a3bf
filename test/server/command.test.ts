import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { greeting } from '../../src/cli/serve/greeting.js';
import { reachOf } from '../../src/server/addresses.js';
import { terminal as german } from '../../src/text/de/terminal.js';
import { folderWith } from '../cli/command.js';
import { firstPick, Phone, request } from './client.js';
import { spawnServer } from './process.js';
import { atCall } from './support.js';

/** A folder for one test, and a way to start servers in it. The tests run together, since they mostly wait. */
function placeFor({ onTestFinished }, files = {}) {
  const cwd = folderWith(files, onTestFinished);
  return async (flags = [], env = {}) => {
    const server = await spawnServer(flags, { cwd, env });
    onTestFinished(() => server.stop());
    return server;
  };
}

test.concurrent(
  'after kill -9 the night goes on with its pick and its time, and SIGTERM stops it cleanly',
  async (context) => {
    const run = placeFor(context);
    const first = await run(['--host', '127.0.0.2']);
    expect(first.output).toMatch(/Open a room: http:\/\/127\.0\.0\.2:\d+\/\n\n█[^]*Only this computer/);
    const [asked] = await atCall(first.url);
    const sentAt = performance.now();
    expect(await asked.send(firstPick(asked.view.ask))).toBe('ack');
    await first.stop();
    const killedAt = performance.now();
    await sleep(3000);

    const downFor = performance.now() - killedAt;
    const second = await run();
    const back = await Phone.connect(second.url, asked);
    expect(back.view).toEqual(asked.view);
    expect(back.state.now - asked.state.now).toBeLessThan(performance.now() - sentAt - downFor);
    expect(await request(second.url, 'healthz')).toEqual({ status: 200, ok: true });

    expect([await second.stop('SIGTERM'), await back.closed]).toEqual([0, 1001]);
    for (const secret of [asked.token, asked.code])
      expect(first.output + second.output).not.toContain(secret);
  },
);

test.concurrent(
  'a server keeps its folder and its port from others, which say so in the host’s language',
  async (context) => {
    const run = placeFor(context);
    const first = await run();
    const { port } = new URL(first.url);
    const [sameFolder, samePort] = await Promise.all([
      run(),
      run(['--folder', 'other', '--port', port], { LC_ALL: 'de_DE.UTF-8' }),
    ]);
    expect([await sameFolder.ended, sameFolder.output]).toEqual([
      1,
      expect.stringContaining('Another server keeps its rooms in'),
    ]);
    expect([await samePort.ended, samePort.output]).toEqual([
      1,
      expect.stringContaining(german.cli.listening.portTaken(Number(port))),
    ]);
    expect(await first.stop('SIGTERM')).toBe(0);
  },
);

test.concurrent.for([
  [['--database', 'me:hunter2@db'], 2, '--database takes an address'],
  [['--database', 'postgresql://me:hunter2@/db?host=/no/such/folder'], 1, 'The database can’t be used'],
  [['--proxy', 'nginx'], 2, '--proxy takes addresses'],
  [['--folder', 'a-file'], 1, 'Rooms can’t be kept in'],
])('%s is refused with its cause', async ([flags, code, message], context) => {
  const server = await placeFor(context, { 'a-file': '' })(flags);
  expect([await server.ended, server.output]).toEqual([code, expect.stringContaining(message)]);
  expect(server.output).not.toContain('hunter2');
});

test.each([
  ['127.0.0.2', true],
  ['::1', true],
  ['::ffff:127.0.0.1', true],
  ['192.168.1.7', false],
  ['2001:db8::1', false],
])('only this computer reaches %s: %s', (address, isLoopback) => {
  expect(reachOf({ address, port: 4180 }).isLoopback).toBe(isLoopback);
});

test('on every interface, it tells phones the address of the home network first', () => {
  const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = { lo: at('127.0.0.1', true), docker0: at('172.17.0.1'), wlan0: at('192.168.1.7') };
  const said = greeting(reachOf({ address: '0.0.0.0', port: 4180 }, interfaces));
  expect(said.match(/(?<=\/\/)[\d.]+/g)).toEqual(['192.168.1.7', '172.17.0.1', '127.0.0.1']);
  expect(said).toContain('Phones on the same network');
  expect(greeting(reachOf({ address: '::', port: 4180 }, {}))).toContain('on no network');
});
