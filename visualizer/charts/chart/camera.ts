/** Where a chart's corner is in its frame, in pixels, and how much it is enlarged. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Area = Size & { readonly x: number; readonly y: number };

const SCALE = { least: 0.1, readable: 0.7, comfortable: 0.85, natural: 1.15, most: 3 };
const EDGE = 24;

export const moved = (camera: Camera, x: number, y: number): Camera => ({
  ...camera,
  x: camera.x + x,
  y: camera.y + y,
});

/** Zooms about a point of the frame, which stays where it is. */
export function zoomed(camera: Camera, factor: number, x: number, y: number): Camera {
  const scale = Math.min(SCALE.most, Math.max(SCALE.least, camera.scale * factor));
  const change = scale / camera.scale;
  return { scale, x: x - (x - camera.x) * change, y: y - (y - camera.y) * change };
}

const centred = (chart: Size, frame: Size, scale: number): Camera => ({
  scale,
  x: (frame.width - chart.width * scale) / 2,
  y: Math.max(0, (frame.height - chart.height * scale) / 2),
});

export const fitted = (chart: Size, frame: Size): Camera =>
  centred(chart, frame, Math.min(SCALE.natural, frame.width / chart.width, frame.height / chart.height));

/** The whole chart if it can be read that way, and else its top. */
export function opening(chart: Size, frame: Size): Camera {
  const whole = fitted(chart, frame);
  return whole.scale >= SCALE.readable ? whole : centred(chart, frame, SCALE.comfortable);
}

/** Unless an area of the chart is in sight, brings it as near the middle as the chart's edges allow. */
export function showing(camera: Camera, area: Area, chart: Size, frame: Size): Camera {
  const along = (axis: 'x' | 'y', side: keyof Size) => {
    const [start, length] = [area[axis] * camera.scale, area[side] * camera.scale];
    if (camera[axis] + start >= EDGE && camera[axis] + start + length <= frame[side] - EDGE)
      return camera[axis];
    const spare = frame[side] - chart[side] * camera.scale;
    return spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, (frame[side] - length) / 2 - start));
  };
  return { ...camera, x: along('x', 'width'), y: along('y', 'height') };
}
