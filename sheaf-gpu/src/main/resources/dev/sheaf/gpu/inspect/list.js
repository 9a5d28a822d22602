'use strict';
// A tab's list, with its filters and the details of one item. Only the rows in view exist, so its length costs nothing.

/**
 * Makes the parts of a tab from its description:
 *   items, and the columns {name, width, text, value} to show of them, of which those with a value sort by it;
 *   group and color, which give the name and the colour that an item is filtered by;
 *   details and mark, which give an item's elements and its mark on the picture; and summary, for when none is chosen.
 */
function listView(tab, items) {
  const ROW = 24;
  const template = { gridTemplateColumns: tab.columns.map(column => column.width).join(' ') };
  const filters = make('div', { className: 'filters' });
  const head = make('div', { className: 'row head', style: template });
  const spacer = make('div', {});
  const rows = make('div', { className: 'rows', role: 'listbox', onscroll: drawRows }, spacer);
  const details = make('div', { className: 'details' });
  const groups = Map.groupBy(items, tab.group);
  let chosen = null;
  let marked = null;
  let group = null;
  let order = null;
  let shown = items;

  const cellClass = column => column.value ? 'number' : '';

  function showMark(item) {
    const mark = item && tab.mark(item);
    marked = item;
    stage.mark(mark);
    return mark;
  }

  function makeRow(item, at) {
    const cells = tab.columns.map(column => make('span', { className: cellClass(column) }, column.text(item)));
    return make('div', {
      className: 'row',
      role: 'option',
      ariaSelected: item === chosen,
      style: { ...template, top: `${at * ROW}px` },
      onclick: () => go({ item: item === chosen ? null : item.index }),
      // Entering would also be told of a row that the arrow keys have scrolled under a still pointer.
      onpointermove: () => item === marked || showMark(item),
    }, cells);
  }

  function drawRows() {
    const first = Math.floor(rows.scrollTop / ROW);
    spacer.replaceChildren(...shown.slice(first, first + innerHeight / ROW).map((item, at) => makeRow(item, first + at)));
  }

  function arrange() {
    shown = groups.get(group) ?? items;
    shown = order ? shown.toSorted((a, b) => order.value(b) - order.value(a)) : shown;
    filters.replaceChildren(...[...groups].map(([name, members]) => make('button', {
      ariaPressed: name === group,
      onclick: () => { group = name === group ? null : name; arrange(); },
    }, dot(tab.color(members[0])), name, make('small', {}, count(members.length)))));
    head.replaceChildren(...tab.columns.map((column, i) => make('button', {
      className: cellClass(column),
      ariaPressed: column === order,
      disabled: !column.value,
      onclick: () => { order = column === order || i === 0 ? null : column; arrange(); },
    }, column.name, column === order && ' ↓')));
    spacer.style.height = `${shown.length * ROW}px`;
    drawRows();
  }

  function choose(item) {
    chosen = item;
    const at = shown.indexOf(item);
    if (at >= 0) rows.scrollTop = Math.min(at * ROW, Math.max(rows.scrollTop, (at + 1) * ROW - rows.clientHeight));
    drawRows();
    const mark = showMark(item);
    const zoom = mark?.bounds.width > 0 && make(
      'button', { className: 'link', style: { float: 'right' }, onclick: () => stage.show(mark.bounds) }, 'Zoom to it');
    details.replaceChildren(make('div', {}, zoom, item ? tab.details(item) : tab.summary()));
    details.scrollTop = 0;
  }

  rows.onpointerleave = () => showMark(chosen);
  arrange();
  return {
    parts: items.length > 0 ? [filters, head, rows, details] : [details],
    choose,
    neighbour: step => shown[Math.max(0, Math.min(shown.length - 1, shown.indexOf(chosen) + step))],
  };
}

const indexColumn = { name: '#', width: '40px', value: item => item.index, text: item => `${item.index}` };
const countColumn = (name, value) => ({ name, width: '56px', value, text: item => brief(value(item)) });

/** Gives each name a colour. The usual ones have theirs on every page. */
function colorsFor(items, name, usual) {
  const names = [...new Set([...usual, ...items.map(name)])];
  return item => PALETTE[names.indexOf(name(item)) % PALETTE.length];
}
