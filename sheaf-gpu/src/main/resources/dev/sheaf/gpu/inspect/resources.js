'use strict';
// The tabs of clips, surfaces and textures.

const callLinks = indices => links('calls', indices, index => `call ${index}`);

const wayOf = clip => ({ BOX: 'box', CELLS: 'path in the shader', IMAGE: 'texture read' })[clip.way] ?? words(clip.way);
const wayColor = colorsFor(clips, wayOf, ['formula', 'path in the shader', 'box', 'stencil depth', 'stencil plane']);
const clipName = clip => clip.name === null ? clip.shape : `“${clip.name}”`;

function clipPath({ outline }) {
  if (outline.length === 0) return null;
  const [a, b, c, d, x, y, halfWidth, halfHeight, radiusX, radiusY] = outline;
  const [local, placed] = [new Path2D(), new Path2D()];
  local.roundRect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight, { x: radiusX, y: radiusY });
  placed.addPath(local, new DOMMatrix([a, b, c, d, x, y]));
  return placed;
}

/** Marks some bounds, unless they lie in perspective; then the call that shows them stands in. */
const markOn = (surface, mark) => surface.onPicture ? mark : markOfCall(showingCall(surface));

const clipsTab = {
  items: clips,
  group: wayOf,
  color: wayColor,
  columns: [
    indexColumn,
    { name: 'Clip', width: '1.3fr', text: clip => `${clip.hard ? 'hard ' : ''}${clipName(clip)}${clip.difference ? ', cut out' : ''}` },
    { name: 'Applied by', width: '1fr', text: clip => [dot(wayColor(clip)), wayOf(clip)] },
    countColumn('Quads', clip => clip.quads),
  ],
  details: clip => [
    make('h2', {}, `Clip ${clip.index}: ${clipName(clip)}`),
    explanation(wayColor(clip), clip.how),
    facts([
      ['Shape', `${clip.shape}, ${clip.difference ? 'as a difference' : 'as an intersection'}${clip.hard ? ', hard' : ''}`],
      ['Can keep', place(clip.bounds)],
      ['On', links('surfaces', [clip.surface], surfaceName)],
      ['Quads in it', count(clip.quads)],
      ['First calls', callLinks(clip.calls)],
    ]),
  ],
  summary: () => [
    make('h2', {}, plural(clips.length + report.unlistedClips, 'clip')),
    note('These are the clips that something was drawn in. One that cuts nothing off is never recorded, '
      + 'and nested upright rectangles fold into one.'),
    report.unlistedClips > 0 && note(`The last ${count(report.unlistedClips)} are not listed.`),
  ],
  mark: clip => markOn(surfaces[clip.surface], { bounds: clip.bounds, path: clipPath(clip) }),
};

const roleColor = colorsFor(surfaces, surface => surface.role, ['picture', 'layer or effect']);

const surfacesTab = {
  items: surfaces,
  group: surface => surface.role,
  color: roleColor,
  columns: [
    indexColumn,
    { name: 'Holds', width: '1fr', text: surface => [dot(roleColor(surface)), surface.role] },
    { name: 'Size', width: '96px', value: surface => surface.width * surface.height, text: size },
    countColumn('Calls', surface => surface.drawnBy.length),
  ],
  details: surface => [
    make('h2', {}, `Surface ${surface.index}: ${surface.role}`),
    facts([
      ['Size', size(surface)],
      ['Lies', surface.onPicture ? place(surface.bounds) : 'in perspective'],
      ['Drawn by', callLinks(surface.drawnBy)],
      ['Sampled by', callLinks(surface.sampledBy)],
    ]),
    surfacePreview(surface)
      ?? (surface.role !== 'picture' && note('The page has the pixels only of the first surfaces, and of none in half floats.')),
    commandList(surface.commands),
  ],
  summary: () => [
    make('h2', {}, `${plural(stats.surfaces, 'surface')} beside the picture`),
    facts([['Pixels', count(stats.surfacePixels)], ['Pooled memory', bytes(stats.surfaceBytes)]]),
    note('A layer is a pass of its own, and so is each step of its effects. A surface is drawn just before the first call '
      + 'that samples it, and its texture is used again after the last.'),
  ],
  mark: surface => markOn(surface, { bounds: surface.bounds }),
};

const textureKind = texture => texture.role.startsWith('Page') ? 'page' : 'sampler slot';
const textureColor = colorsFor(textures, textureKind, ['page']);
const filled = texture => sum(texture.images, ({ place }) => place.width * place.height) / (texture.width * texture.height);
const RESIDENT_COLORS = { 'image': PALETTE[2], 'mipmaps': PALETTE[3], 'glyph sheet': PALETTE[4], 'not sampled': '#6b7280' };

function textureDetails(texture) {
  const kinds = Map.groupBy(texture.images, image => image.sampled ? image.kind : 'not sampled');
  const reach = end => texture.images.reduce((most, { place }) => Math.max(most, end(place)), 0);
  const used = { width: reach(place => place.x + place.width), height: reach(place => place.y + place.height) };
  return [
    make('h2', {}, `Texture ${texture.index}: ${texture.role.toLowerCase()}`),
    facts([
      ['Size', `${size(texture)}, ${bytes(4 * texture.width * texture.height)}`],
      ['Holds', [...kinds].map(([kind, images]) => make('div', {}, dot(RESIDENT_COLORS[kind]), `${kind}: ${count(images.length)}`))],
      ['Shown', texture.picture && `the ${size(used)} in use`],
      ['Bound by', textureKind(texture) === 'page' ? 'every call' : callLinks(texture.sampledBy)],
    ]),
    texture.picture && preview(texture.picture, used.width, used.height, context => kinds.forEach((images, kind) => {
      context.strokeStyle = RESIDENT_COLORS[kind];
      images.forEach(({ place }) => context.strokeRect(place.x, place.y, place.width, place.height));
    })),
  ];
}

const texturesTab = {
  items: textures,
  group: textureKind,
  color: textureColor,
  columns: [
    indexColumn,
    { name: 'Texture', width: '1fr', text: texture => [dot(textureColor(texture)), texture.role] },
    { name: 'Size', width: '96px', value: texture => texture.width * texture.height, text: size },
    countColumn('Images', texture => texture.images.length),
    { name: 'Filled', width: '48px', value: filled, text: texture => texture.images.length > 0 && percent(filled(texture)) },
  ],
  details: textureDetails,
  summary: () => [
    note(`Images take ${bytes(stats.textureBytes)} on the GPU. Small ones share the pages of one array, so changing between them ends no call.`),
    textures.length > 0 && textureDetails(textures[0]),
  ],
  mark: () => null,
};
