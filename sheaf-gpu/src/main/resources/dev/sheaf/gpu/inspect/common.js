'use strict';
// The report, and the ways to put its values on the page. Text only ever becomes a text node.

const $ = id => document.getElementById(id);
const { title, report } = JSON.parse($('data').textContent);
const { calls, clips, surfaces, textures, stats } = report;
for (const items of [calls, clips, surfaces, textures]) {
  items.forEach((item, index) => { item.index = index; });
}

function make(tag, properties, ...children) {
  const { style, ...rest } = properties;
  const element = Object.assign(document.createElement(tag), rest);
  Object.assign(element.style, style);
  element.append(...children.flat(2).filter(Boolean));
  return element;
}

const WHOLE = new Intl.NumberFormat('en');
const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const count = number => WHOLE.format(number);
const brief = number => number < 10000 ? count(number) : SHORT.format(number);
const plural = (number, noun) => `${count(number)} ${noun}${number === 1 ? '' : 's'}`;
const size = item => `${+item.width.toFixed(2)} × ${+item.height.toFixed(2)}`;
const place = rect => `${size(rect)} at (${+rect.x.toFixed(2)}, ${+rect.y.toFixed(2)})`;
const millis = time => time === null ? 'unknown' : `${time.toFixed(time < 10 ? 2 : time < 100 ? 1 : 0)} ms`;
const words = constant => constant.toLowerCase().replaceAll('_', ' ').replace('gpu', 'GPU');
const capital = text => text[0].toUpperCase() + text.slice(1);
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const percent = share => `${(100 * share).toFixed(share < 0.1 ? 1 : 0)}%`;

function bytes(number) {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, number)) / 10));
  return `${+(number / 1024 ** power).toPrecision(power ? 3 : 4)} ${['B', 'KiB', 'MiB', 'GiB'][power]}`;
}

const PALETTE = ['#5aa9ff', '#ff8f5a', '#58d6a0', '#c792ff', '#ffd45a', '#ff7eb0', '#5fd9e8', '#a8d65a', '#d6a878', '#9aa5ff'];
const dot = color => make('i', { className: 'dot', style: { background: color } });
const note = text => make('p', { className: 'quiet' }, text);

/** Lists pairs of a name and a value, but for those that have no value. */
function facts(pairs) {
  const shown = pairs.filter(([, value]) => value && value.length !== 0);
  return make('dl', { className: 'facts' }, shown.map(([name, value]) => [make('dt', {}, name), make('dd', {}, value)]));
}

function explanation(color, text, aside) {
  return make('p', { className: 'why', style: { borderColor: color } }, text, aside && make('span', { className: 'quiet' }, aside));
}

function commandList(lines) {
  return lines.length > 0 && [make('h3', {}, 'Commands'), make('ol', { className: 'commands' }, lines.map(line => make('li', {}, line)))];
}

/** Links to the first few of some items of a tab. */
function links(tab, indices, label = index => `${index}`) {
  const shown = indices.slice(0, 12).map(index =>
    make('button', { className: 'link', onclick: () => go({ tab, item: index }) }, label(index)));
  return indices.length > shown.length ? [...shown, `and ${count(indices.length - shown.length)} more`] : shown;
}

/** Shows a picture of the report, with a function that draws over it in the pixels of its full size. A click enlarges it. */
function preview(picture, width, height, decorate) {
  const side = Math.max(width, height);
  const scaled = (scale, onclick) => {
    const canvas = make('canvas', { width: Math.ceil(scale * width), height: Math.ceil(scale * height) });
    const context = canvas.getContext('2d');
    context.scale(scale, scale);
    context.lineWidth = 1 / scale;
    decorate(context);
    const image = make('img', { src: picture.image, alt: '', className: scale > 1 ? 'enlarged' : '' });
    return make('div', { className: 'preview', style: { width: `${scale * width}px` }, onclick }, image, canvas);
  };
  return scaled(Math.min(460 / side, 2), () => {
    $('large').replaceChildren(scaled(Math.min(4096 / side, Math.ceil(900 / side)), () => $('large').close()));
    $('large').showModal();
  });
}

/** The corners of the quads: x and y of each of four, in order around it. */
const corners = (() => {
  const text = atob(report.outlines);
  const raw = new Uint8Array(text.length);
  for (let at = 0; at < raw.length; at++) raw[at] = text.charCodeAt(at);
  return new Float32Array(raw.buffer);
})();

function traceQuad(context, quad) {
  context.moveTo(corners[8 * quad], corners[8 * quad + 1]);
  for (let at = 8 * quad + 2; at < 8 * quad + 8; at += 2) context.lineTo(corners[at], corners[at + 1]);
  context.closePath();
}

/** Tells whether a quad holds a point, by the sides that a ray from there crosses. */
function quadHolds(quad, x, y) {
  let inside = false;
  for (let to = 8 * quad, from = to + 6; to < 8 * quad + 8; from = to, to += 2) {
    const along = (y - corners[from + 1]) / (corners[to + 1] - corners[from + 1]);
    if (corners[from + 1] > y !== corners[to + 1] > y && x < corners[from] + along * (corners[to] - corners[from])) inside = !inside;
  }
  return inside;
}

const rectHolds = (rect, x, y) => x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

/** Tells whether the page has all of a call's quads. Of a frame with very many, it has the bounds of the later calls. */
const isOutlined = ({ content }) => content.outlines === content.quads - content.unseen;

function callCovers(call, x, y) {
  const { bounds, firstOutline, outlines } = call.content;
  if (!surfaces[call.surface].onPicture || !rectHolds(bounds, x, y)) return false;
  for (let quad = firstOutline; quad < firstOutline + outlines; quad++) {
    if (quadHolds(quad, x, y)) return true;
  }
  return !isOutlined(call);
}

for (const item of [...surfaces, ...textures]) Object.assign(item, { drawnBy: [], sampledBy: [] });
for (const call of calls) {
  surfaces[call.surface].drawnBy.push(call.index);
  call.surfaces.forEach(index => surfaces[index].sampledBy.push(call.index));
  call.textures.forEach(index => textures[index].sampledBy.push(call.index));
}
