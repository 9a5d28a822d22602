'use strict';
// What is chosen, which the address keeps, and the parts of the page that follow from it.

const TABS = new Map(Object.entries({ calls: callsTab, clips: clipsTab, surfaces: surfacesTab, textures: texturesTab }));
const state = { view: 'picture', tab: null, item: null, pixel: null };
const heat = { overdraw: null, unoccluded: null };
const area = report.width * report.height;
const unoccluded = report.unoccluded ?? report.overdraw;
const times = pixels => `${(pixels / area).toFixed(2)}×`;
let list = null;

function describePixel(pixel) {
  const at = counts => +counts[stage.cellOf(pixel)].toFixed(2);
  $('readout').value = !pixel || !heat.unoccluded ? '' : `(${pixel.x}, ${pixel.y}) shaded ${at(heat.overdraw)}×`
    + (report.unoccluded ? `, ${at(heat.unoccluded)}× without occlusion` : '');
}

function showView() {
  const spared = unoccluded.shaded - report.overdraw.shaded;
  const nothingSpared = report.disabled.includes('OCCLUSION') ? 'Occlusion is switched off' : 'Occlusion hid nothing';
  const heatOf = (counts, text) => ({ cover: { counts }, legend: [heatLegend(), make('span', {}, text)] });
  const { cover, legend } = {
    picture: () => ({ cover: {}, legend: report.picture.reduction > 1 && `Reduced to 1/${report.picture.reduction}` }),
    calls: () => ({
      cover: { colored: calls.filter(call => surfaces[call.surface].role === 'picture' && call.route !== 'STENCIL_MASK') },
      legend: 'Each pixel has the colour of the last call that covers it',
    }),
    overdraw: () => heatOf(heat.overdraw, `${brief(report.overdraw.shaded)} pixels shaded`),
    unoccluded: () => heatOf(heat.unoccluded, report.unoccluded ? `${brief(unoccluded.shaded)} pixels shaded` : nothingSpared),
    spared: () => heatOf(
      heat.unoccluded?.map((before, i) => before - heat.overdraw[i]),
      report.unoccluded ? `${brief(spared)} pixels spared, or ${percent(spared / unoccluded.shaded)}` : nothingSpared),
  }[state.view]();
  stage.cover(cover);
  $('legend').replaceChildren(...[legend].flat(2).filter(Boolean));
}

function showTab() {
  const tab = TABS.get(state.tab);
  const { pixel } = state;
  const items = pixel ? calls.filter(call => callCovers(call, pixel.x + 0.5, pixel.y + 0.5)) : tab?.items;
  list = tab && listView(tab, items);
  $('panel').replaceChildren(...list ? list.parts : [timingsPanel()]);
  if (pixel) {
    const release = make('button', { ariaPressed: true, onclick: () => go({ pixel: null }) },
      `${plural(items.length, 'call')} at (${pixel.x}, ${pixel.y}) ✕`);
    $('panel').prepend(make('div', { className: 'filters', style: { paddingBottom: 0 } }, release));
    state.item ??= items.at(-1)?.index ?? null;
  }
  stage.pin(pixel);
}

/** Chooses another view, tab, item or pixel. A tab starts with no item and no pixel, unless they come with it. */
function go(changes) {
  const before = { ...state };
  Object.assign(state, changes.tab ? { item: null, pixel: null } : {}, changes);
  if (changes.view) showView();
  if (state.tab !== before.tab || state.pixel !== before.pixel) showTab();
  const item = TABS.get(state.tab)?.items[state.item] ?? null;
  if (list) list.choose(item);
  else stage.mark(null);
  strip.choose(state.tab === 'calls' ? item : null);
  for (const [bar, value] of [['views', state.view], ['tabs', state.tab]]) {
    for (const button of $(bar).children) button.ariaPressed = button.value === value;
  }
  history.replaceState(null, '', `#${state.view}/${state.tab}${item ? `/${item.index}` : ''}`);
}

function followAddress() {
  const [view, tab, item] = location.hash.slice(1).split('/');
  const among = (bar, value) => ([...$(bar).children].find(button => button.value === value) ?? $(bar).children[0]).value;
  go({ view: among('views', view), tab: among('tabs', tab), item: item ? Number(item) : null });
}

function showHeading() {
  const [first, again] = report.timings;
  const figure = (value, name) => make('div', {}, make('dt', {}, name), make('dd', {}, value));
  document.title = `${title} – Sheaf inspection`;
  $('title').textContent = $('title').title = title;
  $('subtitle').textContent = [
    size(report),
    { VULKAN: 'Vulkan', GL: 'OpenGL', GLES: 'OpenGL ES' }[report.device.backend],
    report.device.name,
    report.disabled.length > 0 && `without ${report.disabled.map(words).join(', ')}`,
  ].filter(Boolean).join(' · ');
  $('figures').append(
    figure(count(stats.drawCalls), stats.drawCalls === 1 ? 'draw call' : 'draw calls'),
    figure(count(stats.primitives), 'primitives'),
    figure(times(report.overdraw.shaded), 'overdraw'),
    figure(times(unoccluded.shaded), 'without occlusion'),
    figure(bytes(stats.uploadedBytes), 'uploaded'),
    first.phases[0].time > 0 ? figure(millis(first.phases[0].time), 'to record') : '',
    figure(millis(cpuTime(again)), 'CPU, drawn again'),
    figure(millis(again.gpu), 'GPU, drawn again'));
  for (const button of $('tabs').children) {
    button.onclick = () => go({ tab: button.value });
    if (TABS.has(button.value)) button.append(make('small', {}, brief(TABS.get(button.value).items.length)));
  }
  for (const button of $('views').children) button.onclick = () => go({ view: button.value });
}

onkeydown = event => {
  const step = by => list?.neighbour(by) && go({ item: list.neighbour(by).index });
  const action = {
    ArrowDown: () => step(1),
    ArrowUp: () => step(-1),
    Escape: () => go({ item: null, pixel: null }),
    0: () => $('fit').click(),
    1: () => $('actual').click(),
  }[event.key];
  if (action && !$('large').open && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
};
onhashchange = followAddress;

showHeading();
followAddress();
const ready = Promise.all([report.overdraw, unoccluded].map(readHeat)).then(([occluded, plain]) => {
  Object.assign(heat, { overdraw: occluded, unoccluded: plain });
  showView();
});
