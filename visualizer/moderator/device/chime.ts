const NOTES_HZ = [880, 660, 880];
const NOTE_SECONDS = 0.35;

let audio: AudioContext | undefined;

/** Call from a tap: a browser lets only a tap turn the sound on. */
export function prepareChime(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

export function chime(): void {
  navigator.vibrate?.([200, 100, 200]);
  if (!audio) return;
  for (const [place, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
