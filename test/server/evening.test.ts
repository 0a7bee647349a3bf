import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { begin, firstPick, gather, Phone, request } from './client.js';
import {
  atBallot,
  atCall,
  MINUTE,
  NAMES,
  playAlong,
  playing,
  QUICK,
  serve,
  SETUP,
  statesOf,
  TO_A_BALLOT,
} from './support.js';

const namesIn = ({ room }) => room.seats.map(({ name }) => name);

describe('the lobby', () => {
  test('people join by a code as they type it, and the opener seats them', async () => {
    const { url } = await serve();
    const [ann, bo] = await gather(url, ['Ann', 'Bo']);
    const typed = ` ${ann.code.slice(0, 3)}-${ann.code.slice(3)}`.toLowerCase();
    const name = '<b>Cy</b> \u0000\ud800';
    const cy = await Phone.connect(url, await request(url, `api/rooms/${typed}/seats`, { name }));
    expect(await ann.send({ type: 'add-bot' })).toBe('ack');
    expect(await ann.send({ type: 'order', seats: ann.room.seats.map(({ id }) => id).toReversed() })).toBe(
      'ack',
    );
    expect(namesIn(ann)).toEqual(['Bot 1', name, 'Bo', 'Ann']);
    expect(ann.room.seats.map(({ isBot, isConnected }) => [isBot, isConnected])).toEqual([
      [true, false],
      [false, true],
      [false, true],
      [false, true],
    ]);

    expect(await ann.send({ type: 'configure', judge: cy.seat })).toBe('ack');
    expect(await ann.send({ type: 'remove', seat: cy.seat })).toBe('ack');
    await cy.closed;
    expect([cy.bye.code, ann.room.judge]).toEqual(['bad-token', null]);

    expect(await ann.send({ type: 'leave' })).toBe('ack');
    await bo.until(({ room }) => room.opener === bo.seat);
    expect(await bo.send({ type: 'leave' })).toBe('ack');
    expect(await request(url, `api/rooms/${bo.code}`)).toMatchObject({ status: 404 });
  });

  test('a bad name is refused in the language of the request', async () => {
    const { url } = await serve();
    const { code } = await request(url, 'api/rooms', { name: 'Ann' });
    const refusal = async (name, headers) =>
      (await request(url, `api/rooms/${code}/seats`, { name }, headers)).error;
    for (const name of ['', ' \u200b', 'x'.repeat(61)])
      expect((await refusal(name)).code).toBe('invalid-name');
    expect(await refusal(' ANN ', { 'accept-language': 'fr-CA' })).toEqual({
      code: 'name-taken',
      message: 'Quelqu’un porte déjà ce nom dans ce salon.',
    });
  });

  test('a mistake is refused, and changes nothing', async () => {
    const { url } = await serve();
    const [ann, bo] = await gather(url, NAMES);
    const watcher = await Phone.connect(url, { code: ann.code });
    await ann.send({ type: 'configure', setup: { deck: '1 werewolf', locale: 'fr' } });
    const before = ann.room;
    for (const [phone, command, code] of [
      [bo, { type: 'start' }, 'not-opener'],
      [bo, { type: 'remove', seat: ann.seat }, 'not-opener'],
      [bo, { type: 'take-over' }, 'opener-present'],
      [watcher, { type: 'start' }, 'not-seated'],
      [ann, { type: 'start' }, 'invalid-setup'],
      [ann, { type: 'pause' }, 'not-started'],
      [ann, { type: 'rematch' }, 'not-started'],
      [ann, { type: 'order', seats: Array(5).fill(ann.seat) }, 'bad-request'],
      [ann, { type: 'remove', seat: 'nobody' }, 'unknown-player'],
      [ann, { type: 'configure', timing: { call: -1 } }, 'bad-request'],
      [ann, { type: 'grant', claim: '1' }, 'unknown-claim'],
      [ann, { type: 'dance' }, 'bad-request'],
    ])
      expect(await phone.send(command), command.type).toBe(code);
    expect(ann.room).toEqual(before);
    expect(ann.frames.find((frame) => frame.includes('invalid-setup'))).toContain('il faut 5 cartes');
  });

  test.each(['known', 'Known', 'spareCards', 'spare cards', 'players', 'seed'])(
    'the opener can’t set %s',
    async (field) => {
      const [ann] = await gather((await serve()).url, ['Ann']);
      expect(await ann.send({ type: 'configure', setup: { ...SETUP, [field]: [] } })).toBe('bad-request');
    },
  );
});

describe('a game', () => {
  test('is played to its end, and a villager and a narrator are sent no secret', async () => {
    const { url, reported } = await serve();
    const phones = await gather(url, NAMES);
    const narrator = await Phone.connect(url, { code: phones[0].code });
    await begin(phones, SETUP, QUICK);
    phones.forEach(playAlong);
    // On a slow machine, a whole turn may pass with no pick.
    phones[0].on('change', ({ view } = {}) => view?.paused && phones[0].send({ type: 'resume' }));
    await Promise.all([narrator, ...phones].map((phone) => phone.until(({ room }) => room.stage === 'over')));

    const { cards, story } = narrator.view.ending;
    expect(story.length).toBeGreaterThan(3);
    const villager = phones.find(({ seat }) => cards[seat] === 'simple-villager');
    const shared = statesOf(narrator).flatMap(({ view }) => (view && !view.ending ? [view] : []));
    for (const view of shared) {
      expect(Object.keys(view)).not.toContain('me');
      expect(view.players.filter(({ alive, card }) => alive && card !== null)).toEqual([]);
    }
    for (const { view } of statesOf(villager).filter((state) => state.view && !state.view.ending)) {
      const { me, news, ask, ...rest } = view;
      expect(shared).toContainEqual(rest);
      expect([me.card, me.pack, news]).toEqual(['simple-villager', [], []]);
      expect(ask === null || view.step !== 'call').toBe(true);
    }
    const everything = [narrator, ...phones].flatMap(({ frames }) => frames).join('');
    expect(everything).not.toMatch(/hash|seed|revision|stamp/i);
    for (const { token } of phones) expect(everything).not.toContain(token);
    expect(reported).toEqual([]);
  });

  test('with the Thief, two cards are laid aside and the rest is dealt', async () => {
    const phones = await gather((await serve()).url, NAMES);
    await begin(phones, { deck: '1 werewolf, 1 thief, 5 villagers' }, { line: MINUTE });
    const cards = phones.map(({ view }) => view.me.card);
    expect(cards.filter((card) => card === 'simple-werewolf')).toHaveLength(1);
    expect(cards).not.toContain(null);
  });

  test('a pick at night, and changes of mind, send the others not a byte', async () => {
    const { url } = await serve({ limits: { pulseEvery: 600_000 } });
    const [asked, ...others] = await atCall(url);
    const watchers = [...others, await Phone.connect(url, { code: asked.code })];
    const counts = watchers.map(({ frames }) => frames.length);
    const { key, candidates } = asked.view.ask;
    for (const id of candidates) {
      expect(await asked.send({ type: 'pick', key, value: [id] })).toBe('ack');
      expect(asked.view.ask.picks).toEqual({ [asked.seat]: [id] });
    }
    await Promise.all(watchers.map((phone) => phone.caughtUp()));
    expect(watchers.map(({ frames }) => frames.length)).toEqual(counts);
  });

  test('a pick that is sent again is done once, even after a later one and a reload', async () => {
    const { url } = await serve();
    const [ann, bo] = await atBallot(url);
    const { key, candidates } = ann.view.ask;
    const first = { type: 'pick', id: 'first', key, value: [candidates[0]] };
    await ann.send(first);
    await ann.send({ type: 'pick', key, value: [candidates[1]] });
    await ann.hangUp();
    const again = await Phone.connect(url, ann);
    expect(await again.send(first)).toBe('ack');
    await bo.caughtUp();
    expect(bo.view.ballots).toEqual({ [ann.seat]: [candidates[1]] });
    expect(await bo.send({ ...first, value: ['nobody'] })).toBe('invalid-target');
  });

  test('its code lets a stranger in only as a spectator, and its file holds no token', async () => {
    const { url, folder } = await serve();
    const [{ code, token }] = await playing(url, TO_A_BALLOT);
    expect((await request(url, `api/rooms/${code}/seats`, { name: 'Eve' })).error.code).toBe(
      'already-started',
    );
    const stored = readFileSync(join(folder, `${code}.jsonl`), 'utf8');
    expect(stored).not.toContain(token);
    const [, hash] = /"tokenHash":"(.*?)"/.exec(stored);
    const stranger = await Phone.connect(url, { code, token: hash });
    expect([stranger.state, stranger.bye.code]).toEqual([null, 'bad-token']);
  });

  test('the opener pauses, resumes, ends, and has a rematch that no old pick fits', async () => {
    const [ann, bo] = await atBallot((await serve()).url);
    const old = firstPick(bo.view.ask);
    expect(await ann.send({ type: 'rematch' })).toBe('game-not-over');
    await ann.send({ type: 'pause' });
    expect(ann.view).toMatchObject({ paused: true, endsAt: null });
    expect(await bo.send(old)).toBe('room-paused');
    await ann.send({ type: 'resume' });
    expect(await bo.send(old)).toBe('ack');
    await ann.send({ type: 'end' });
    expect(ann.room.stage).toBe('over');
    const rematch = { type: 'rematch', id: 'again' };
    expect([await ann.send(rematch), await ann.send(rematch)]).toEqual(['ack', 'ack']);
    await bo.until(({ room, view }) => room.games === 2 && view.step === 'ballot');
    expect(await bo.send(old)).toBe('stale-answer');
    await ann.send({ type: 'end' });
    await ann.send({ type: 'to-lobby' });
    expect([ann.room.stage, ann.view, ann.room.setup]).toEqual(['lobby', null, SETUP]);
  });

  test('a seat goes to a bot, back, and to a new phone, and everyone is told', async () => {
    const { url } = await serve();
    const [ann, bo, cy] = await atBallot(url);
    const { me } = bo.view;
    const toBot = { type: 'set-bot', seat: bo.seat, isBot: true };
    expect(await cy.send(toBot)).toBe('not-opener');
    await ann.send(toBot);
    expect(await bo.send({ ...toBot, isBot: false })).toBe('ack');
    await ann.send(toBot);

    const claim = () => request(url, `api/rooms/${ann.code}/claims`, { seat: bo.seat });
    const [wanted, unwanted] = [await claim(), await claim()];
    const [fresh, stranger] = [await Phone.connect(url, wanted), await Phone.connect(url, unwanted)];
    expect([fresh.state.seat, fresh.view.me]).toEqual([null, undefined]);
    expect(await fresh.send({ type: 'grant', claim: wanted.claim })).toBe('not-seated');
    await ann.send({ type: 'deny', claim: unwanted.claim });
    await ann.send({ type: 'grant', claim: wanted.claim });
    await Promise.all([bo.closed, stranger.closed, fresh.caughtUp(), cy.caughtUp()]);

    expect([fresh.state.seat, fresh.view.me, fresh.view.bots]).toEqual([bo.seat, me, []]);
    expect([bo.bye.code, stranger.bye.code, (await Phone.connect(url, bo)).bye.code]).toEqual(
      Array(3).fill('bad-token'),
    );
    expect(cy.room.notices.map(({ kind }) => kind)).toEqual(['to-bot', 'from-bot', 'to-bot', 'new-phone']);
  });

  test('another player takes over from an opener who is gone', async () => {
    const { url } = await serve({ limits: { openerGoneAfter: 100 } });
    const [ann, bo, cy] = await atBallot(url);
    await ann.hangUp();
    await bo.until(({ room }) => room.isOpenerGone);
    expect(bo.room.seats.map(({ isConnected }) => isConnected)).toEqual([false, true, true, true, true]);
    expect(await bo.send({ type: 'take-over' })).toBe('ack');
    expect(await cy.send({ type: 'take-over' })).toBe('opener-present');
    expect(await (await Phone.connect(url, ann)).send({ type: 'end' })).toBe('not-opener');
    expect(await bo.send({ type: 'pause' })).toBe('ack');
  });
});
