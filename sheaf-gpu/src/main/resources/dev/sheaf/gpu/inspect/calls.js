'use strict';
// The draw calls: their tab, and the strip beneath the picture.

const FROM_LISTS = `from lists that ${report.disabled.includes('RETAIN') ? 'are uploaded in every frame' : 'stay on the GPU'}`;
const reasonOf = call => call.reason ? words(call.reason) : 'first call';
const reasonColor = colorsFor(calls, reasonOf,
  ['first call', 'pipeline', 'layer', 'stencil', 'texture slots', 'backdrop', 'GPU code', 'scissor']);
const surfaceName = index => surfaces[index].role === 'picture' ? 'picture' : `surface ${index}`;

/** Returns the call that shows a surface in the picture's plane, if one does. */
function showingCall(surface) {
  let call = calls[surface.sampledBy[0]];
  while (call && !surfaces[call.surface].onPicture) call = calls[surfaces[call.surface].sampledBy[0]];
  return call;
}

const markOfCall = call => call ? { call, bounds: call.content.bounds } : null;

/** Shows a surface, and draws over it in the coordinates that its calls and clips have. */
function surfacePreview(surface, decorate = () => {}) {
  return surface.picture && preview(surface.picture, surface.bounds.width, surface.bounds.height, context => {
    context.translate(-surface.bounds.x, -surface.bounds.y);
    decorate(context);
  });
}

function callDetails(call) {
  const { content, step } = call;
  const surface = surfaces[call.surface];
  const kinds = Object.entries(content.kinds).sort((a, b) => b[1] - a[1]);
  const outlined = Array.from({ length: Math.min(content.outlines, 2000) }, (_, i) => content.firstOutline + i);
  const line = (number, text) => number > 0 && make('div', {}, `${count(number)} ${text}`);
  return [
    make('h2', {}, `Call ${call.index}: ${words(call.route)}`),
    explanation(reasonColor(call), call.why, call.remedy),
    facts([
      ['Draws on', links('surfaces', [call.surface], surfaceName)],
      ['Pixels', `${count(content.pixels)}, or ${percent(content.pixels / Math.max(1, report.overdraw.shaded))} of the frame's`],
      ['Bounds', content.pixels > 0 && place(content.bounds)],
      ['Quads', [...kinds.map(([kind, number]) => line(number, `× ${kind}`)), line(content.unseen, 'out of sight')]],
      ['Retained', line(content.retained, FROM_LISTS)],
      ['Occlusion', line(content.pieces, '× piece that it left of a quad')],
      ['Its own draws', call.route === 'GPU_CODE' && count(step.drawCalls)],
      ['Pipeline binds', `${step.pipelineBinds}`],
      ...Object.entries(call.state),
      ['Sampler slots', [...links('surfaces', call.surfaces, surfaceName), ...links('textures', call.textures, i => `texture ${i}`)]],
    ]),
    call.route === 'COMPOSITOR' && note('Compute shaders drew it. If they found a pile on one tile, they left it to the indirect draw.'),
    call.route === 'GPU_CODE' && note('Sheaf does not see what the code shades, so it counts once over the pixels that it may change.'),
    !isOutlined(call) && note('The page has no room for its quads, so it shows their bounds.'),
    !surface.onPicture && note('Its surface is shown in perspective, so the picture marks the call that shows that.'),
    surfacePreview(surface, context => stage.strokeCall(context, call, outlined)),
    commandList(step.commands),
  ];
}

function callSummary() {
  const dearest = calls.toSorted((a, b) => b.content.pixels - a.content.pixels).slice(0, 5).map(call => call.index);
  const total = value => sum(calls, value);
  const some = (number, text) => number > 0 && `${count(number)} ${text}`;
  return [
    make('h2', {}, `${plural(stats.primitives, 'primitive')} in ${plural(stats.drawCalls, 'draw call')}`),
    facts([
      ['Culled', some(stats.culled, 'before upload')],
      ['Occluded', some(stats.occluded, 'narrowed or dropped')],
      ['Retained', some(total(call => call.content.retained), `quads ${FROM_LISTS}`)],
      ['Stencil masks', some(total(call => call.route === 'STENCIL_MASK' ? call.content.pixels : 0), 'of the shaded pixels')],
      ['Compositor', stats.composited > 0 && plural(stats.composited, 'call')],
      ['GPU code', some(total(call => call.route === 'GPU_CODE' ? call.step.drawCalls : 0), 'of the draw calls')],
      ['Instances', stats.instances > 0 && `${count(stats.visibleInstances)} visible of ${count(stats.instances)}`],
      ['Drawn on the CPU', some(stats.fallbacks, 'by an adapter')],
      ['Streamed images', some(stats.streamedImages, 'that the memory budget has no room for')],
      ['Missing images', some(stats.missingImages, 'drawn as transparent')],
      ['Pipeline binds', count(stats.pipelineBinds)],
      ['Most pixels', calls.length > 1 && links('calls', dearest, index => `call ${index}`)],
    ]),
    report.unlistedCalls > 0 && note(`${plural(report.unlistedCalls, 'later call')} are not listed. The overdraw includes them.`),
    note('Point at a call to see its quads, and click it for the reason that it did not merge. The arrow keys step through the list. '
      + 'Click the picture for the calls that cover a pixel; drag it and use the wheel to look closer.'),
  ];
}

const routeLabel = call =>
  ({ RASTERISER: '', GPU_CODE: `GPU code (${plural(call.step.drawCalls, 'draw')})` })[call.route] ?? words(call.route);

const callsTab = {
  items: calls,
  group: reasonOf,
  color: reasonColor,
  columns: [
    indexColumn,
    { name: 'Did not merge for', width: '1fr', text: call => [dot(reasonColor(call)), reasonOf(call)] },
    { name: 'Draws', width: '1.8fr', text: call => `${routeLabel(call)} on ${surfaceName(call.surface)}` },
    countColumn('Quads', call => call.content.quads),
    countColumn('Pixels', call => call.content.pixels),
  ],
  details: callDetails,
  summary: callSummary,
  mark: call => markOfCall(surfaces[call.surface].onPicture ? call : showingCall(surfaces[call.surface])),
};

/** The calls side by side. A fifth of the width is shared out evenly, so that a small call can be seen too. */
const strip = (() => {
  const canvas = $('strip');
  const pixels = Math.max(1, sum(calls, call => call.content.pixels));
  const starts = [0];
  calls.forEach((call, i) => starts.push(starts[i] + 0.8 * call.content.pixels / pixels + 0.2 / calls.length));
  let chosen = null;

  function draw() {
    Object.assign(canvas, { width: canvas.clientWidth * devicePixelRatio, height: canvas.clientHeight * devicePixelRatio });
    const context = canvas.getContext('2d');
    const fill = (call, color, least) => {
      const [left, right] = [starts[call.index], starts[call.index + 1]].map(share => share / starts.at(-1) * canvas.width);
      const top = surfaces[call.surface].role === 'picture' ? 0 : canvas.height / 2;
      context.fillStyle = color;
      context.fillRect(left, top, Math.max(least, right - left - (right - left > 3 ? 1 : 0)), canvas.height);
    };
    calls.forEach(call => fill(call, reasonColor(call), 0.5));
    context.fillStyle = chosen ? '#11131799' : '#11131730';
    context.fillRect(0, 0, canvas.width, canvas.height);
    if (chosen) fill(chosen, '#ffc857', 2);
  }

  canvas.onclick = event => {
    const share = event.offsetX / canvas.clientWidth * starts.at(-1);
    go({ tab: 'calls', item: Math.min(calls.length - 1, starts.findLastIndex(start => start <= share)) });
  };
  new ResizeObserver(draw).observe(canvas);
  return {
    choose(call) {
      chosen = call;
      draw();
    },
  };
})();
