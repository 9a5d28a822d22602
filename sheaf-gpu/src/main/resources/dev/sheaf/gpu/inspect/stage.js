'use strict';
// The picture: panning and zooming it, and marking things on it.

const stage = (() => {
  /** With more quads than this in view, their outlines would hide the picture and be slow to draw. */
  const MAX_OUTLINES = 4000;

  const { reduction } = report.picture;
  const [columns, rows] = [report.width, report.height].map(side => Math.ceil(side / reduction));
  const view = { x: 0, y: 0, scale: 1, fitted: true };
  const jobs = new Map();
  let mark = null;
  let pin = null;

  $('picture').src = report.picture.image;
  for (const canvas of [$('map'), $('veil')]) Object.assign(canvas, { width: columns, height: rows });

  /** Clears a canvas, and runs a generator that paints on it, a slice at a time so that the page stays quick. */
  function paint(canvas, painter) {
    const context = canvas.getContext('2d', { willReadFrequently: true });
    clearTimeout(jobs.get(canvas));
    context.reset();
    context.scale(1 / reduction, 1 / reduction);
    const steps = painter(context);
    (function slice() {
      const end = performance.now() + 30;
      while (!steps.next().done) {
        if (performance.now() > end) return jobs.set(canvas, setTimeout(slice));
      }
    })();
  }

  function* fillCall(context, call) {
    const { bounds, firstOutline, outlines } = call.content;
    context.save();
    context.beginPath();
    context.rect(bounds.x, bounds.y, bounds.width, bounds.height);
    context.clip();
    if (!isOutlined(call)) context.fill();
    for (let quad = firstOutline; quad < firstOutline + outlines && isOutlined(call); quad++) {
      context.beginPath();
      traceQuad(context, quad);
      context.fill();
      // Reading a pixel makes the browser catch up, so that the clock sees the work.
      if (quad % 1024 === 1023) yield context.getImageData(0, 0, 1, 1);
    }
    context.restore();
    yield;
  }

  function* paintVeil(context) {
    if (!mark) return;
    context.fillStyle = '#000000a8';
    context.fillRect(0, 0, columns * reduction, rows * reduction);
    context.globalCompositeOperation = 'destination-out';
    context.fillStyle = '#000';
    if (mark.call) yield* fillCall(context, mark.call);
    else context.fillRect(mark.bounds.x, mark.bounds.y, mark.bounds.width, mark.bounds.height);
  }

  function quadsInView({ firstOutline, outlines }) {
    const [left, top] = [-view.x / view.scale, -view.y / view.scale];
    const [right, bottom] = [left + $('stage').clientWidth / view.scale, top + $('stage').clientHeight / view.scale];
    const meets = (at, low, high) => Math.max(corners[at], corners[at + 2], corners[at + 4], corners[at + 6]) > low
      && Math.min(corners[at], corners[at + 2], corners[at + 4], corners[at + 6]) < high;
    const found = [];
    for (let quad = firstOutline; quad < firstOutline + outlines && found.length <= MAX_OUTLINES; quad++) {
      if (meets(8 * quad, left, right) && meets(8 * quad + 1, top, bottom)) found.push(quad);
    }
    return found.length > MAX_OUTLINES ? [] : found;
  }

  function strokeCall(context, call, quads) {
    const { bounds } = call.content;
    context.save();
    context.beginPath();
    context.rect(bounds.x, bounds.y, bounds.width, bounds.height);
    context.clip();
    context.strokeStyle = '#ffc857c0';
    for (const quad of quads) {
      context.beginPath();
      traceQuad(context, quad);
      context.stroke();
    }
    context.restore();
  }

  function drawLines() {
    const canvas = $('lines');
    const dense = devicePixelRatio;
    Object.assign(canvas, { width: canvas.clientWidth * dense, height: canvas.clientHeight * dense });
    const context = canvas.getContext('2d');
    context.setTransform(dense * view.scale, 0, 0, dense * view.scale, dense * view.x, dense * view.y);
    context.lineWidth = 1 / view.scale;
    if (mark) {
      const { x, y, width, height } = mark.bounds;
      if (mark.call) strokeCall(context, mark.call, quadsInView(mark.call.content));
      context.strokeStyle = '#ffc857';
      context.lineWidth *= 1.5;
      if (mark.path) context.stroke(mark.path);
      context.setLineDash([5 / view.scale, 4 / view.scale]);
      context.strokeRect(x, y, width, height);
      context.setLineDash([]);
      if (width > 0 && Math.max(width, height) * view.scale < 20) ring(x + width / 2, y + height / 2, 24 / view.scale);
    }
    context.strokeStyle = '#fff';
    if (pin) ring(pin.x + 0.5, pin.y + 0.5, Math.max(0.8, 7 / view.scale));

    function ring(x, y, radius) {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.stroke();
    }
  }

  function moveTo(x, y, scale, fitted = false) {
    Object.assign(view, { x, y, scale, fitted });
    const side = cells => `${cells * reduction * scale}px`;
    Object.assign($('sheet').style, { left: `${x}px`, top: `${y}px`, width: side(columns), height: side(rows) });
    $('sheet').classList.toggle('enlarged', scale * reduction >= 1.5);
    $('scale').value = percent(scale);
    drawLines();
  }

  /** Shows a rectangle in the middle, as large as fits unless a scale is given. */
  function show({ x, y, width, height }, wanted, fitted) {
    const { clientWidth, clientHeight } = $('stage');
    const scale = wanted ?? Math.min(64, Math.max(1, clientWidth - 24) / width, Math.max(1, clientHeight - 24) / height);
    const corner = (room, middle) => Math.round(room / 2 - middle * scale);
    moveTo(corner(clientWidth, x + width / 2), corner(clientHeight, y + height / 2), scale, fitted);
  }

  const whole = { x: 0, y: 0, width: report.width, height: report.height };
  const fit = () => show(whole, undefined, true);
  $('fit').onclick = fit;
  $('actual').onclick = () => show(whole, 1);
  new ResizeObserver(() => view.fitted ? fit() : drawLines()).observe($('stage'));

  function pointOf(event) {
    const { left, top } = $('stage').getBoundingClientRect();
    return { x: (event.clientX - left - view.x) / view.scale, y: (event.clientY - top - view.y) / view.scale };
  }

  function pixelOf(event) {
    const { x, y } = pointOf(event);
    return rectHolds(whole, x, y) ? { x: Math.floor(x), y: Math.floor(y) } : null;
  }

  $('stage').addEventListener('wheel', event => {
    event.preventDefault();
    const { x, y } = pointOf(event);
    const scale = Math.min(64, Math.max(1e-4, view.scale * 2 ** (-event.deltaY / (event.deltaMode ? 10 : 300))));
    moveTo(view.x + x * (view.scale - scale), view.y + y * (view.scale - scale), scale);
  }, { passive: false });

  let grip = null;
  $('stage').onpointerdown = event => { grip = { x: event.clientX, y: event.clientY, from: { ...view }, moved: false }; };
  $('stage').onpointermove = event => {
    if (grip && event.buttons) {
      const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
      grip.moved ||= Math.hypot(x, y) > 3;
      if (grip.moved) moveTo(grip.from.x + x, grip.from.y + y, view.scale);
    }
    describePixel(pixelOf(event));
  };
  $('stage').onclick = event => grip?.moved || go({ tab: 'calls', pixel: pixelOf(event) });

  return {
    show,
    strokeCall,
    cellOf: ({ x, y }) => Math.floor(y / reduction) * columns + Math.floor(x / reduction),

    /** Darkens all but some bounds, or the quads of a call within them; and draws a path, if there is one. */
    mark(next) {
      mark = next;
      paint($('veil'), paintVeil);
      drawLines();
    },

    pin(pixel) {
      pin = pixel;
      drawLines();
    },

    /** Lays nothing over the picture, or a heat map, or the colours of some calls. */
    cover({ counts, colored = [] }) {
      $('sheet').classList.toggle('grey', colored.length > 0);
      $('map').style.opacity = counts ? 0.92 : 0.6;
      paint($('map'), function* (context) {
        if (counts) paintHeat($('map'), counts);
        for (const [at, call] of colored.entries()) {
          context.fillStyle = `hsl(${at * 137.508 + 210} 80% 55%)`;
          yield* fillCall(context, call);
        }
      });
    },
  };
})();
