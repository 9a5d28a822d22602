'use strict';
// Overdraw: the counts, and their colours.

/** The counts at which the colours lie. Each step is about half as much again, so a pile does not wash out the rest. */
const HEAT_STOPS = [
  [0, [8, 9, 14]], [1, [33, 42, 110]], [2, [32, 104, 168]], [3, [34, 160, 150]], [4, [112, 196, 92]], [6, [226, 216, 64]],
  [8, [250, 160, 48]], [12, [238, 88, 44]], [16, [206, 36, 80]], [32, [240, 120, 210]], [64, [255, 255, 255]],
];

function heatColor(times) {
  const next = HEAT_STOPS.findIndex(([at]) => at > times);
  if (next <= 0) return HEAT_STOPS.at(next)[1];
  const [[from, low], [to, high]] = [HEAT_STOPS[next - 1], HEAT_STOPS[next]];
  return low.map((channel, i) => Math.round(channel + (high[i] - channel) * (times - from) / (to - from)));
}

function heatLegend() {
  return HEAT_STOPS.map(([at, color], i) => make(
    'b', { style: { background: `rgb(${color})`, color: i > 2 && i !== 8 ? '#111' : '#fff' } }, at === 64 ? '64+' : `${at}`));
}

/** Returns how often each pixel was shaded. */
async function readHeat(heat) {
  const image = new Image();
  await new Promise(resolve => Object.assign(image, { onload: resolve, src: heat.counts }));
  const context = make('canvas', { width: image.width, height: image.height }).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const counts = new Float32Array(data.length / 4);
  for (let i = 0; i < counts.length; i++) counts[i] = (data[4 * i] << 16 | data[4 * i + 1] << 8 | data[4 * i + 2]) / heat.parts;
  return counts;
}

function paintHeat(canvas, counts) {
  const steps = 8;
  const table = Array.from({ length: 64 * steps + 1 }, (_, step) => [...heatColor(step / steps), 255]);
  const colors = new Uint32Array(Uint8Array.from(table.flat()).buffer);
  const image = new ImageData(canvas.width, canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < counts.length; i++) pixels[i] = colors[Math.min(colors.length - 1, Math.round(counts[i] * steps))];
  canvas.getContext('2d').putImageData(image, 0, 0);
}
