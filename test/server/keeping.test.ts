import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../cli/command.js';
import { begin, firstPick, gather, Phone, request } from './client.js';
import { atBallot, NAMES, QUICK, serve, SETUP } from './support.js';

test('a pick that can’t be stored is neither acknowledged nor shown, and can be sent again', async () => {
  let isFull = false;
  const wrap = (store) => ({
    ...store,
    write: (...given) => (isFull ? Promise.reject(new Error('The disk is full')) : store.write(...given)),
  });
  const { url, reported } = await serve({ wrap });
  const [ann, bo] = await atBallot(url);
  const pick = { ...firstPick(ann.view.ask), id: 'once' };
  isFull = true;
  expect(await ann.send(pick)).toBe('unavailable');
  isFull = false;
  await bo.send(firstPick(bo.view.ask));
  expect(Object.keys(bo.view.ballots)).toEqual([bo.seat]);
  expect(await ann.send(pick)).toBe('ack');
  expect(ann.view.ballots[ann.seat]).toEqual(pick.value);
  expect(reported.map(({ message }) => message)).toEqual(['The disk is full']);
});

test('after a restart, a room goes on before anyone is back', async () => {
  const first = await serve();
  const [ann] = await atBallot(first.url, { ...QUICK, call: 0, ballot: 1500 });
  await first.close();
  const dueAt = () =>
    JSON.parse(
      readFileSync(join(first.folder, `${ann.code}.jsonl`), 'utf8')
        .split('\n')
        .findLast((line) => /^\{"revision".*\}$/.test(line)),
    ).dueAt;
  const before = dueAt();
  await serve({ folder: first.folder });
  await expect.poll(dueAt, { timeout: 30_000 }).not.toBe(before);
});

test('a damaged room is refused and left as it is, and the others work', async () => {
  const folder = folderWith();
  writeFileSync(join(folder, 'BBBBBB.jsonl'), '{"revis');
  const { url } = await serve({ folder });
  expect((await Phone.connect(url, { code: 'BBBBBB' })).bye.code).toBe('invalid-save');
  await begin(await gather(url, NAMES), SETUP, QUICK);
  expect(readFileSync(join(folder, 'BBBBBB.jsonl'), 'utf8')).toBe('{"revis');
});

test('a folder of format 1 opens whole', async () => {
  const folder = folderWith();
  cpSync('test/saves/server/v1', folder, { recursive: true });
  const { lobby, game } = JSON.parse(readFileSync('test/saves/server/v1-phones.json', 'utf8'));
  const { url } = await serve({ folder });

  expect(await request(url, `api/rooms/${lobby.code}`)).toMatchObject({
    stage: 'lobby',
    locale: 'fr',
    seats: [{ name: 'Zoé' }, { name: 'Bot 1', isBot: true }],
    claims: [{ seat: 'seat-2' }],
  });
  const ann = await Phone.connect(url, game);
  expect(ann.view).toMatchObject(game.view);
  expect(await ann.send({ type: 'end', id: 'ballot' })).toBe('ack');
  expect(ann.room.stage).toBe('playing');
  expect(await ann.send({ type: 'end' })).toBe('ack');
  expect(ann.view.ending.cards[game.seat]).toBe(game.view.me.card);
});

test('a room’s file with several revisions opens at the last', async () => {
  const folder = folderWith();
  cpSync('test/saves/server/v1-appended', folder, { recursive: true });
  const { ballots, ...seat } = JSON.parse(readFileSync('test/saves/server/v1-appended-phone.json', 'utf8'));
  const ann = await Phone.connect((await serve({ folder })).url, seat);
  expect(ann.view.ballots).toEqual(ballots);
});
