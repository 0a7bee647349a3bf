import type { Timing } from 'werewolves-engine/room';
import { Chip, ChipRow } from '../../moderator/parts/controls.js';
import { useWords } from '../../moderator/text/words.js';
import { NarratorSwitch } from '../narrator/narrator-switch.js';
import { useRoom } from '../room-context.js';
import { useText } from '../text/index.js';

/** In seconds. `usual` is what a room takes by default. A spoken line needs its time at any pace. */
const PACES = {
  brisk: { call: 15, secret: 7, question: 12, ballot: 15, debate: 90 },
  usual: { call: 25, secret: 10, question: 20, ballot: 30, debate: 180 },
  relaxed: { call: 40, secret: 15, question: 30, ballot: 45, debate: 300 },
};
const DEBATE_SECONDS = [60, 90, 180, 300, 600];

const inMilliseconds = (pace: Record<string, number>): Partial<Timing> =>
  Object.fromEntries(Object.entries(pace).map(([step, seconds]) => [step, seconds * 1000]));

export function PaceStep() {
  const { pace: text } = useText();
  const { locale } = useWords();
  const { room, send } = useRoom();
  const timing = { ...inMilliseconds(PACES.usual), ...room.timing } as Timing;
  const retime = (changed: Partial<Timing>) =>
    send({ type: 'configure', timing: { ...room.timing, ...changed } });
  const minutes = new Intl.NumberFormat(locale, { style: 'unit', unit: 'minute' });
  const judges = [{ id: null, name: text.noJudge }, ...room.seats.filter(({ isBot }) => !isBot)];
  return (
    <>
      <h2>{text.heading}</h2>
      <ul className="rows">
        <li>
          <ChipRow name={text.pace} hint={text.paceHint(timing.call / 1000, timing.ballot / 1000)}>
            {(Object.keys(PACES) as (keyof typeof PACES)[]).map((id) => (
              <Chip
                key={id}
                isOn={timing.call === PACES[id].call * 1000}
                onClick={() => retime(inMilliseconds(PACES[id]))}
              >
                {text.paces[id]}
              </Chip>
            ))}
          </ChipRow>
        </li>
        <li>
          <ChipRow name={text.debate} hint={text.debateHint}>
            {DEBATE_SECONDS.map((seconds) => (
              <Chip
                key={seconds}
                isOn={timing.debate === seconds * 1000}
                onClick={() => retime({ debate: seconds * 1000 })}
              >
                {minutes.format(seconds / 60)}
              </Chip>
            ))}
          </ChipRow>
        </li>
        <li>
          <ChipRow name={text.judge} hint={text.judgeHint}>
            {judges.map(({ id, name }) => (
              <Chip
                key={id ?? ''}
                isOn={room.judge === id}
                onClick={() => send({ type: 'configure', judge: id })}
              >
                <bdi>{name}</bdi>
              </Chip>
            ))}
          </ChipRow>
        </li>
        <li>
          <NarratorSwitch />
        </li>
      </ul>
    </>
  );
}
