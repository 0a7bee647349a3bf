import type { CSSProperties } from 'react';

/** A name that is wider than this many ems goes on two lines. */
const WIDEST_LINE = 5.5;

const ruler = document.createElement('canvas').getContext('2d');

function emsOf(text: string): number {
  if (!ruler) return text.length;
  ruler.font = `600 100px ${getComputedStyle(document.documentElement).fontFamily}`;
  return ruler.measureText(text).width / 100;
}

/** Tells the style sheet how wide the name is, so that it can shrink to fit its seat. */
export function SeatName({ name }: { name: string }) {
  const isLong = emsOf(name) > WIDEST_LINE;
  const lines = isLong ? name.split(/[\s-]/) : [name];
  const width = { '--ems': Math.max(1, ...lines.map(emsOf)) } as CSSProperties;
  return (
    <bdi className="seat-name" data-long={isLong || undefined} style={width}>
      {name}
    </bdi>
  );
}
