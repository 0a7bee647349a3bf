import { useEffect } from 'react';
import type { Locale, Prompt } from 'werewolves-engine';

const LEAST_PAUSE_MS = 4000;
const MOST_PAUSE_MS = 9000;

export const canNarrate = (): boolean => 'speechSynthesis' in window;

/** Nobody took any time to answer a fake call, so closing it at once would give it away. */
const closesFakeCall = ({ id, actors, note }: Prompt) =>
  id.endsWith('.sleep') && actors.length === 0 && note !== undefined;

function speak(words: string, locale: Locale) {
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = locale;
  // The device's own voices work offline, and send the players' names nowhere.
  const voices = speechSynthesis.getVoices().filter((v) => v.localService && v.lang.startsWith(locale));
  utterance.voice = voices.find((voice) => voice.default) ?? voices[0] ?? null;
  speechSynthesis.speak(utterance);
}

/** Reads each prompt's `say` aloud, and nothing else. */
export function useNarration(prompt: Prompt, locale: Locale, isOn: boolean): void {
  useEffect(() => {
    const { say } = prompt;
    if (!isOn || !say || !canNarrate() || document.hidden) return;
    const pause = closesFakeCall(prompt)
      ? LEAST_PAUSE_MS + Math.random() * (MOST_PAUSE_MS - LEAST_PAUSE_MS)
      : 0;
    const waiting = setTimeout(() => {
      speechSynthesis.cancel();
      speak(say, locale);
    }, pause);
    return () => clearTimeout(waiting);
  }, [prompt, locale, isOn]);

  useEffect(() => (isOn && canNarrate() ? () => speechSynthesis.cancel() : undefined), [isOn]);
}
