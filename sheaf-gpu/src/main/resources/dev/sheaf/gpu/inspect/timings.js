'use strict';
// The tab of timings.

const cpuTime = timing => sum(timing.phases, phase => phase.time);

function timingsPanel() {
  const { timings } = report;
  const cells = value => timings.map(timing => make('td', {}, value(timing)));
  const row = (name, value) => make('tr', {}, make('th', {}, name), cells(value));
  const lane = (name, parts, longest, total) => make('div', { className: 'lane' },
    make('span', { className: 'quiet' }, name),
    make('div', { className: 'track' }, parts.map(([time, color]) => make('i', { style: { width: `${100 * time / longest}%`, background: color } }))),
    make('span', {}, millis(total)));

  // The first frame may be a hundred times as long, for its shaders, so the repeats have a scale of their own.
  const longestOf = group => Math.max(...group.flatMap(timing => [cpuTime(timing), timing.gpu]));
  const charts = timings.map((timing, i) => {
    const longest = longestOf(i === 0 ? [timing] : timings.slice(1));
    return [
      make('h3', {}, timing.frames > 1 ? `${timing.name}: the median of ${timing.frames}` : timing.name),
      lane('CPU', timing.phases.map((phase, at) => [phase.time, PALETTE[at]]), longest, cpuTime(timing)),
      lane('GPU', [[timing.gpu, '#aab2c2']], longest, timing.gpu),
    ];
  });

  return make('div', { className: 'details' },
    make('h2', {}, 'Timings'),
    note('The frame was recorded once, and then drawn again from that recording. Only the first drawing has new images to upload '
      + 'and new pipelines to compile.'),
    charts,
    make('table', {},
      make('thead', {}, make('tr', {}, make('th', {}), timings.map(timing => make('th', {}, timing.name)))),
      make('tbody', {},
        timings[0].phases.map(({ name }, at) =>
          row([dot(PALETTE[at]), name], timing => timing.phases[at].time > 0 ? millis(timing.phases[at].time) : '–')),
        row([dot('#aab2c2'), 'GPU'], timing => millis(timing.gpu)))),
    make('h3', {}, 'The first drawing'),
    facts([
      ['Uploaded', bytes(stats.uploadedBytes)],
      ['Pipelines', `${plural(stats.pipelineBinds, 'bind')}; ${count(stats.pipelinesCompiled)} compiled since the renderer was opened`],
      ['Device', `${report.device.name}, ${report.device.version}`],
    ]),
    report.device.software && note('This driver draws on the CPU, and may do part of that while commands are submitted. '
      + 'Its times say little about a GPU.'));
}
