import { Pause, Play, RotateCcw } from 'lucide-react';
import { Button, Chip, IconButton } from '../parts/controls.js';
import { useWords } from '../text/words.js';
import type { Timer } from './use-timer.js';

const MINUTES = [1, 2, 3, 5];
const EXTRA_SECONDS = 30;

export function TimerControls({ timer }: { timer: Timer }) {
  const { text } = useWords();
  const isRunning = timer.status === 'running';
  return (
    <div className="timer" data-timer={timer.status}>
      <p role="timer" aria-label={text.timer.heading}>
        {timer.clock}
      </p>
      <div className="chips">
        {MINUTES.map((minutes) => (
          <Chip key={minutes} isOn={timer.length === minutes * 60} onClick={() => timer.start(minutes * 60)}>
            {text.timer.minutes(minutes)}
          </Chip>
        ))}
      </div>
      <div className="chips">
        <Button icon={isRunning ? Pause : Play} onClick={() => (isRunning ? timer.pause() : timer.start())}>
          {isRunning ? text.timer.pause : text.timer.start}
        </Button>
        <Button onClick={() => timer.extend(EXTRA_SECONDS)}>{text.timer.longer}</Button>
        <IconButton icon={RotateCcw} label={text.timer.reset} onClick={timer.reset} />
      </div>
    </div>
  );
}
