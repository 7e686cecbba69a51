'use strict';

const ZONES = ['battlefield', 'hand', 'graveyard', 'exile', 'command', 'library'];
const MOST_MANA_SHOWN = 12;

const byId = id => document.getElementById(id);
const data = kind => [...document.querySelectorAll(`script.${kind}`)];
const scenarios = data('scenario').map(script => JSON.parse(script.textContent));
const games = data('game');
const summary = JSON.parse(data('summary')[0].textContent);

/** A simulation's games are listed as scenarios that have no line, and an ending for their status. */
const wentWell = ({status}) => ['passed', 'win', 'draw'].includes(status);

/** The scenario that is open: its place in the list, its game, an element for each remark, and the one that is chosen. */
let open = null;

/** Strings among the children become text nodes, so nothing that a user wrote is ever read as markup. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  children.flat().filter(Boolean).forEach(child => made.append(child));
  return made;
}

const badge = status => element('span', `status ${status}`, status);

function listResults() {
  const counts = new Map([['passed', 0]]);
  scenarios.forEach(({status}) => counts.set(status, (counts.get(status) ?? 0) + 1));
  byId('totals').textContent = summary.totals ?? `${scenarios.length} scenario${scenarios.length === 1 ? '' : 's'}: `
      + [...counts].map(([status, count]) => `${count} ${status}`).join(', ');
  byId('problems').replaceChildren(...summary.problems.map(problem => element('pre', '', problem)));

  const wanted = byId('filter').value.toLowerCase();
  const suites = new Map();
  scenarios.forEach((scenario, place) => {
    if (`${scenario.suite} ${scenario.name}`.toLowerCase().includes(wanted)
        && !(byId('not-passed').checked && scenario.status === 'passed')) {
      const link = element('a', '', badge(scenario.status), element('span', '', scenario.name));
      link.href = `#${place + 1}`;
      const suite = suites.get(scenario.file) ?? {title: scenario.suite, rows: [], passed: true};
      suite.rows.push(element('li', '', link));
      suite.passed &&= wentWell(scenario);
      suites.set(scenario.file, suite);
    }
  });
  const sections = [...suites].sort(([, one], [, other]) => one.passed - other.passed).map(([file, suite]) =>
    element('section', '', element('h2', '', `${suite.title} `, element('span', 'faint', file)), element('ul', '', suite.rows)));
  byId('suites').replaceChildren(element('div', '', sections.length || summary.totals ? sections : element('p', 'faint', 'No scenario matches.')));
}

function told(remark) {
  const rules = remark.rules.map(rule => {
    const cited = element('span', 'authority', rule.cr.join(' '), rule.file && element('span', 'file', ` ${rule.house ? 'house rule ' : ''}${rule.file}:${rule.line}`));
    cited.title = rule.name ?? '';
    return cited;
  });
  const details = remark.details.map(detail => element('li', '', told(detail)));
  const words = remark.text.split(/`(.*)`/).map((part, place) => place % 2 ? element('code', '', part) : part);
  return [element('span', remark.kind, words), ...rules, details.length > 0 && element('ul', '', details)];
}

function openScenario(place) {
  const scenario = scenarios[place];
  const game = JSON.parse(games[place].textContent) ?? {remarks: [], leftOut: true};
  byId('status').replaceChildren(badge(scenario.status));
  byId('name').textContent = scenario.name;
  byId('place').textContent = `· ${scenario.suite} · ${scenario.file}${scenario.line ? `:${scenario.line}` : ''}`;
  byId('message').textContent = scenario.message;
  const rows = game.remarks.map((remark, index) => {
    const heading = remark.line !== game.remarks[index - 1]?.line
        && element('h2', '', scenario.line && element('span', 'faint', `line ${remark.line} `), remark.step);
    const row = element('div', remark.nested ? 'remark nested' : 'remark', remark.text ? told(remark) : heading);
    row.addEventListener('click', () => choose(index));
    return {row, parts: remark.text ? [heading, row] : [row]};
  });
  const notice = game.leftOut ? 'This game was over the report\'s limit of size.'
      : game.omitted ? `${game.omitted} earlier remarks are left out.`
      : rows.length === 0 && 'No game was played.';
  byId('story').replaceChildren(element('div', '', notice && element('p', 'faint', notice), rows.flatMap(each => each.parts)));
  open = {place, game, rows: rows.map(each => each.row), chosen: 0};
}

function pieces(list, before) {
  const old = new Set(before.map(piece => JSON.stringify(piece)));
  return element('ul', 'pieces', list.map(piece => {
    const hue = piece.colors.length > 1 ? 'gold' : piece.colors || 'C';
    const marks = piece.tapped ? ['tapped', ...piece.marks] : piece.marks;
    const shown = element('li', `piece hue-${hue}`,
        `${piece.count > 1 ? `${piece.count} × ` : ''}${piece.name}`,
        piece.pt && element('b', '', piece.pt),
        marks.length > 0 && element('small', '', marks.join(' · ')));
    shown.title = piece.type;
    shown.classList.toggle('tapped', piece.tapped);
    shown.classList.toggle('changed', !old.has(JSON.stringify(piece)));
    return shown;
  }));
}

function pool(mana) {
  const symbol = (type, text) => element('span', `mana hue-${type}`, text);
  return mana.length <= MOST_MANA_SHOWN
      ? [...mana].map(type => symbol(type, type))
      : mana.match(/(.)\1*/g).map(run => symbol(run[0], `${run.length} ${run[0]}`));
}

function side(player, before, zones) {
  const flagged = (name, field) => player[field] === before[field] ? name : `${name} changed`;
  return element('div', 'side',
      element('h2', '', player.name,
          element('span', flagged('life', 'life'), `${player.life} life`),
          element('span', flagged('pool faint', 'pool'), 'pool ', player.pool ? pool(player.pool) : 'empty'),
          player.marks.map(mark => element('span', 'faint', mark))),
      ZONES.filter(zone => zones[player[zone]].length > 0).map(zone => element('div', `zone ${zone}`,
          element('span', 'faint', zone), pieces(zones[player[zone]], zones[before[zone]]))));
}

function showBoard() {
  const {game, chosen} = open;
  const board = game.boards[game.remarks[chosen].board];
  const before = game.boards[game.remarks[Math.max(0, chosen - 1)].board];
  byId('board').replaceChildren(element('div', '',
      element('h2', '', board.moment),
      element('div', 'side stack', element('div', 'zone', element('span', 'faint', 'stack'),
          board.stack.length ? pieces(board.stack, before.stack) : element('span', 'faint', 'empty'))),
      board.players.map((player, seat) => side(player, before.players[seat], game.zones)),
      board.notes.length > 0 && element('div', 'side', element('div', 'zone', element('span', 'faint', 'in force'),
          element('ul', '', board.notes.map(note => element('li', '', note)))))));
}

function choose(index) {
  const count = open.rows.length;
  open.rows[open.chosen]?.removeAttribute('aria-current');
  open.chosen = Math.max(0, Math.min(index, count - 1));
  byId('position').textContent = count ? `${open.chosen + 1} of ${count}` : '';
  byId('back').disabled = open.chosen === 0;
  byId('on').disabled = open.chosen >= count - 1;
  if (count === 0) {
    byId('board').replaceChildren();
    return;
  }
  open.rows[open.chosen].setAttribute('aria-current', 'step');
  open.rows[open.chosen].scrollIntoView({block: 'nearest'});
  showBoard();
  byId('board').querySelector('.changed')?.scrollIntoView({block: 'nearest'});
}

/** The address is #N for the Nth scenario, or #N.M for its Mth remark. One that did not pass opens where it stopped. */
function route() {
  const [number, remark] = location.hash.slice(1).split('.').map(Number);
  const scenario = scenarios[number - 1];
  byId('results').hidden = Boolean(scenario);
  byId('scenario').hidden = !scenario;
  document.title = scenario ? `${scenario.name} · Manarete report` : 'Manarete report';
  if (scenario) {
    openScenario(number - 1);
    choose(remark ? remark - 1 : wentWell(scenario) ? 0 : Infinity);
  } else {
    byId('suites').querySelector(`a[href="#${(open?.place ?? -1) + 1}"]`)?.focus();
    open = null;
  }
}

const step = by => () => choose(open.chosen + by);
const neighbour = by => () => {
  if (scenarios[open.place + by]) {
    location.hash = open.place + by + 1;
  }
};
const KEYS = new Map(Object.entries({
  ArrowRight: step(1), ArrowDown: step(1), j: step(1),
  ArrowLeft: step(-1), ArrowUp: step(-1), k: step(-1),
  Home: step(-Infinity), End: step(Infinity),
  n: neighbour(1), p: neighbour(-1),
  Escape: () => { location.hash = ''; },
}));

addEventListener('keydown', event => {
  const scrollsBoard = event.target === byId('board') && (event.key === 'ArrowUp' || event.key === 'ArrowDown');
  if (open && KEYS.has(event.key) && !scrollsBoard && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    KEYS.get(event.key)();
  }
});
addEventListener('hashchange', route);
byId('back').addEventListener('click', step(-1));
byId('on').addEventListener('click', step(1));
byId('filter').addEventListener('input', listResults);
byId('not-passed').addEventListener('change', listResults);
listResults();
route();
