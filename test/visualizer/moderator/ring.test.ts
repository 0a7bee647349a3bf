import { expect, test } from 'vitest';
import { ringFor } from '../../../visualizer/moderator/parts/ring.js';

const PHONE = { width: 358, height: 414 };

test.for([4, 5, 8, 11, 12, 13, 14])(
  '%i seats fit on a phone, clockwise from the top, and none touch',
  (count) => {
    const { centres, seat, width, height } = ringFor(count, PHONE);
    const angles = centres.map(
      ({ x, y }) => (Math.atan2(x - width / 2, height / 2 - y) + 2 * Math.PI) % (2 * Math.PI),
    );

    expect(centres).toHaveLength(count);
    expect(height).toBeLessThanOrEqual(PHONE.height);
    expect(angles[0]).toBe(0);
    expect(angles).toEqual(angles.toSorted((a, b) => a - b));
    for (const [place, { x, y }] of centres.entries()) {
      expect(Math.min(x, width - x)).toBeGreaterThan(seat.width / 2 - 0.01);
      expect(Math.min(y, height - y)).toBeGreaterThan(seat.height / 2 - 0.01);
      const touching = centres
        .slice(0, place)
        .filter((other) => Math.abs(other.x - x) < seat.width && Math.abs(other.y - y) < seat.height);
      expect(touching).toEqual([]);
    }
  },
);

test('There is no ring for more seats than fit', () => {
  expect(ringFor(24, PHONE)).toBeUndefined();
  expect(ringFor(200, { width: 620, height: 580 })).toBeUndefined();
});
