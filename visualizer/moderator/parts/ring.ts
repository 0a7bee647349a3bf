export interface Size {
  width: number;
  height: number;
}

interface Point {
  x: number;
  y: number;
}

/** Where seats go: their centres, clockwise from the top, in a box of this size. */
export interface Ring extends Size {
  seat: Size;
  centres: Point[];
}

const SEAT_HEIGHT = 52;
const SEAT_WIDTHS = [104, 92, 84, 76];
/** 2 is an ellipse. Higher is squarer, and seats more. */
const SQUARENESS = [2, 2.4, 2.8, 3.4];
/** Of the ring's width. Wider seats leave no room in the middle. */
const WIDEST_SHARE = 0.27;
const GAP = 3;
const HEIGHT_STEP = 20;
const SAMPLES = 720;

/** How far apart two seats are, in seats: under 1, they touch. */
const apart = (a: Point, b: Point, seat: Size) =>
  Math.max(Math.abs(a.x - b.x) / (seat.width + GAP), Math.abs(a.y - b.y) / (seat.height + GAP));

function spread(count: number, box: Size, seat: Size, squareness: number): Point[] {
  const curve = Array.from({ length: SAMPLES + 1 }, (_, step) => {
    const angle = (2 * Math.PI * step) / SAMPLES;
    const [across, down] = [Math.sin(angle), -Math.cos(angle)];
    const reach = (Math.abs(across) ** squareness + Math.abs(down) ** squareness) ** (-1 / squareness);
    return {
      x: (box.width + across * reach * (box.width - seat.width)) / 2,
      y: (box.height + down * reach * (box.height - seat.height)) / 2,
    };
  });
  let length = 0;
  const along = curve.map((point, step) => (length += apart(point, curve[step - 1] ?? point, seat)));
  return Array.from(
    { length: count },
    (_, place) => curve[along.findIndex((distance) => distance >= (length * place) / count)] as Point,
  );
}

/** The roundest ring with the widest seats that fits in the room, or nothing if there are too many. */
export function ringFor(count: number, room: Size): Ring | undefined {
  if (count > (2 * (room.width + room.height)) / SEAT_HEIGHT) return undefined;
  const lowest = Math.min(room.height, room.width);
  const steps = Math.floor((room.height - lowest) / HEIGHT_STEP);
  for (const squareness of SQUARENESS) {
    for (const width of SEAT_WIDTHS.filter((each) => each <= room.width * WIDEST_SHARE)) {
      for (let step = steps; step >= 0; step -= 1) {
        const box = { width: room.width, height: room.height - step * HEIGHT_STEP };
        const seat = { width, height: SEAT_HEIGHT };
        const centres = spread(count, box, seat, squareness);
        const isClear = centres.every((a, place) =>
          centres.slice(0, place).every((b) => apart(a, b, seat) >= 1),
        );
        if (isClear) return { ...box, seat, centres };
      }
    }
  }
  return undefined;
}
