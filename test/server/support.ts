import { expect, onTestFinished } from 'vitest';
import * as engine from 'werewolves-engine';
import { startServer } from '../../src/server/server.js';
import { openFolderStore } from '../../src/server/stores/folder-store.js';
import { folderWith } from '../cli/command.js';
import { begin, firstPick, gather } from './client.js';

export const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
export const SETUP = { deck: '1 werewolf, 1 seer, 3 villagers' };
export const MINUTE = 60_000;
export const QUICK = { line: 0, call: 300, secret: 0, question: 300, ballot: 300, debate: 300 };
/** The game stays at its first call at night, or at its first ballot. */
const TO_A_CALL = { ...QUICK, call: MINUTE, ballot: 0 };
export const TO_A_BALLOT = { ...QUICK, call: 0, debate: 0, question: 0, ballot: MINUTE };

/** A server in this process. `wrap` can stand between it and its store. */
export async function serve({ folder = folderWith(), wrap = (store) => store, ...options } = {}) {
  const reported = [];
  const store = wrap(await openFolderStore(folder, () => expect.unreachable()));
  const report = (error) => reported.push(error);
  const server = await startServer({ host: '127.0.0.1', port: 0, engine, report, ...options, store });
  let closed;
  const close = () => (closed ??= server.close());
  onTestFinished(close);
  return { url: server.reach.local, folder, reported, close };
}

export async function playing(urls, timing) {
  const phones = await gather(urls, NAMES);
  await begin(phones, SETUP, timing);
  return phones;
}

export async function atBallot(urls, timing = TO_A_BALLOT) {
  const phones = await playing(urls, timing);
  await Promise.all(phones.map((phone) => phone.until(({ view }) => view.step === 'ballot' && view.ask)));
  return phones;
}

/** Gives the phone that is asked first at night, and then the others. */
export async function atCall(urls, timing = TO_A_CALL) {
  const phones = await playing(urls, timing);
  await Promise.all(phones.map((phone) => phone.until(({ view }) => view.step === 'call')));
  return phones.toSorted((a, b) => Number(Boolean(b.view.ask)) - Number(Boolean(a.view.ask)));
}

/** Answers each question as it comes. */
export function playAlong(phone) {
  let answered;
  const answer = () => {
    const ask = phone.view?.ask;
    if (!ask || ask.key === answered || phone.isClosed) return;
    answered = ask.key;
    void phone.send(firstPick(ask));
  };
  phone.on('change', answer);
  answer();
}

export const statesOf = ({ frames }) =>
  frames.map((frame) => JSON.parse(frame)).filter(({ type }) => type === 'state');
