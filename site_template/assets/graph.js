// The graph page: a drawing by force-graph, and a list that offers the same to a keyboard or a screen reader.
"use strict";

(() => {
  const FAMILIES = {
    person: "People", organization: "Organizations", place: "Places", project: "Projects", tool: "Tools", pet: "Pets", event: "Events", topic: "Topics", other: "Other",
  };
  const KINDS = ["asserted", "inferred", "filed", "mentioned"];
  const [ASSERTED, INFERRED, FILED, MENTIONED] = KINDS.keys();
  const FIRST_SHOWN = 80;
  // With more nodes than this, forces cannot be computed between frames, so nodes keep fixed places.
  const MOST_SIMULATED = 500;
  const MOST_LABELS = 90;
  const LIST_PAGE = 60;
  const { element } = site;
  const byId = (id) => document.getElementById(id);
  const [canvas, slider, finder, list] = ["canvas", "date", "find-node", "nodes"].map(byId);

  const nodes = graphData.nodes.map(([name, address, family, type, since], id) => ({ id, name, address, family, type, since, edges: [] }));
  const edges = graphData.edges.map(([from, to, kind, label, spans]) => ({ source: nodes[from], target: nodes[to], kind, label, spans }));
  // The weakest are drawn first, so that a faint line never covers an asserted one.
  edges.sort((a, b) => b.kind - a.kind);
  for (const edge of edges) for (const end of [edge.source, edge.target]) end.edges.push(edge);
  for (const node of nodes) node.radius = Math.min(11, 3.2 + Math.sqrt(node.edges.length));
  const days = [...new Set([...nodes.map((node) => node.since), ...edges.flatMap((edge) => edge.spans.flat())])]
    .filter((day) => day && day !== "9999")
    .sort();

  const state = { day: "", opened: new Set(), hiddenFamilies: new Set(), hiddenKinds: new Set(), chosen: null, near: new Set() };
  let drawn = { nodes: [], links: [] };
  let colours = {};
  let shouldFit = true;

  const isKnown = (node) => node.since <= state.day && !state.hiddenFamilies.has(node.family);
  const holds = (edge) =>
    !state.hiddenKinds.has(edge.kind) && isKnown(edge.source) && isKnown(edge.target) &&
    edge.spans.some(([since, until]) => since <= state.day && state.day < until);
  const otherEnd = (edge, node) => (edge.source === node ? edge.target : edge.source);
  const isOwnersTopic = (edge) => edge.kind === FILED && edge.source === nodes[0] && !state.chosen;
  const isFaded = (node) => state.chosen && !state.near.has(node);
  const touchesChosen = (edge) => edge.source === state.chosen || edge.target === state.chosen;

  function readColours() {
    const style = getComputedStyle(document.body);
    const names = [...Object.keys(FAMILIES), "ink", "muted", "card", "line", "accent"];
    colours = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
    colours.filed = `color-mix(in srgb, ${colours.topic} 50%, ${colours.card})`;
  }

  function paintNode(node, context, colour) {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(node.x, node.y, node.radius, 0, 2 * Math.PI);
    context.fill();
  }

  // Labels go on last, the most important first, and only where there is room.
  function paintLabels(context, scale) {
    const [corner, opposite] = [graph.screen2GraphCoords(0, 0), graph.screen2GraphCoords(graph.width(), graph.height())];
    const isInView = ({ x, y }) => x > corner.x && x < opposite.x && y > corner.y && y < opposite.y;
    const taken = [];
    const height = 15 / scale;
    const write = (text, x, y, colour) => {
      if (taken.some((box) => Math.abs(box.y - y) < height && Math.abs(box.x - x) < box.half)) return;
      const half = context.measureText(text).width / 2 + 2 / scale;
      if (taken.some((box) => Math.abs(box.y - y) < height && Math.abs(box.x - x) < box.half + half)) return;
      taken.push({ x, y, half });
      context.fillStyle = colour;
      context.strokeText(text, x, y);
      context.fillText(text, x, y);
    };
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: 3 / scale });
    Object.assign(context, { strokeStyle: colours.card, font: `500 ${12 / scale}px Inter, sans-serif` });
    for (const node of (state.chosen ? [...state.near] : drawn.nodes).filter(isInView).slice(0, 600)) {
      if (taken.length < MOST_LABELS) write(node.name, node.x, node.y + node.radius + 9 / scale, colours.ink);
    }
    context.font = `${10.5 / scale}px Inter, sans-serif`;
    // Two entities may have several links. The strongest gives the label, and it is drawn last.
    const links = state.chosen && state.near.size < 30 ? drawn.links.filter(touchesChosen) : [];
    for (const { source, target, kind, label } of new Map(links.map((edge) => [otherEnd(edge, state.chosen), edge])).values()) {
      if (kind === ASSERTED || kind === INFERRED) write(label, (source.x + target.x) / 2, (source.y + target.y) / 2, colours.muted);
    }
  }

  function fit() {
    if (!shouldFit || !drawn.nodes.length) return;
    const box = graph.getGraphBbox((node) => !isFaded(node));
    const zoom = Math.min((graph.width() - 110) / (box.x[1] - box.x[0]), (graph.height() - 70) / (box.y[1] - box.y[0]), 2.2);
    graph.centerAt((box.x[0] + box.x[1]) / 2, (box.y[0] + box.y[1]) / 2).zoom(zoom);
  }

  const graph = new ForceGraph(canvas)
    .nodeLabel((node) => element("span", {}, node.name))
    .linkLabel((edge) => element("span", {}, `${edge.source.name} ${edge.label} ${edge.target.name} (${KINDS[edge.kind]})`))
    .nodeVal((node) => (node.radius / 4) ** 2)
    .nodeCanvasObject((node, context) => paintNode(node, context, isFaded(node) ? colours.line : colours[node.family]))
    .linkColor((edge) => (edge.kind === MENTIONED || isOwnersTopic(edge) || (state.chosen && !touchesChosen(edge)) ? colours.line : [colours.muted, colours.accent, colours.filed][edge.kind]))
    .linkLineDash((edge) => (edge.kind === INFERRED ? [3, 2] : null))
    .linkCurvature((edge) => (edge.kind === INFERRED ? 0.18 : 0))
    .onRenderFramePost(paintLabels)
    .onNodeClick(choose)
    .onBackgroundClick(() => choose(null))
    .onEngineTick(fit)
    .onEngineStop(fit);
  graph.d3Force("charge").strength(-200).distanceMax(400);
  // Links to a hub are long and slack, so that its neighbours can gather in groups of their own.
  const hubSize = (edge) => Math.sqrt(Math.max(edge.source.edges.length, edge.target.edges.length));
  graph.d3Force("link").distance((edge) => 45 + 8 * hubSize(edge)).strength((edge) => Math.min(0.5, 4 / hubSize(edge) ** 2));
  // Without a pull to the middle, entities with no links drift out of sight.
  graph.d3Force("middle", (alpha) => {
    for (const node of drawn.nodes) {
      node.vx -= node.x * alpha * (node.isLinked ? 0.03 : 0.1);
      node.vy -= node.y * alpha * (node.isLinked ? 0.04 : 0.12);
      // The others would crowd the most mentioned entity out to the rim.
      if (node === nodes[0] && drawn.nodes.length <= MOST_SIMULATED) node.x = node.y = 0;
    }
  });
  const forces = ["charge", "link", "center"].map((name) => [name, graph.d3Force(name)]);

  // A sunflower spiral for each type, side by side on a ring.
  function placeWithoutForces() {
    const groups = Object.keys(FAMILIES).map((family) => nodes.filter((node) => node.family === family)).filter((group) => group.length);
    const reach = (count) => 11 * Math.sqrt(count);
    const around = groups.reduce((sum, group) => sum + 2.3 * reach(group.length), 0);
    let angle = 0;
    for (const group of groups) {
      const share = (2 * Math.PI * 2.3 * reach(group.length)) / around;
      const distance = groups.length > 1 ? Math.max(around / (2 * Math.PI), 1.1 * reach(group.length)) : 0;
      group.forEach((node, rank) => {
        node.x = distance * Math.cos(angle + share / 2) + reach(rank) * Math.cos(rank * 2.39996);
        node.y = distance * Math.sin(angle + share / 2) + reach(rank) * Math.sin(rank * 2.39996);
      });
      angle += share;
    }
  }

  function draw() {
    const shown = nodes.filter((node) => state.opened.has(node) && isKnown(node));
    const isLarge = shown.length > MOST_SIMULATED;
    const links = edges.filter((edge) => state.opened.has(edge.source) && state.opened.has(edge.target) && holds(edge));
    // Thousands of lines say nothing, so a large drawing has only those of the chosen entity.
    const next = { nodes: shown, links: isLarge ? links.filter(touchesChosen) : links };
    const isSame = ["nodes", "links"].every((part) => next[part].length === drawn[part].length && next[part].every((item, at) => item === drawn[part][at]));
    const isFirst = !drawn.nodes.length;
    drawn = next;
    Object.assign(canvas.dataset, { nodes: drawn.nodes.length, links: drawn.links.length });
    if (isSame) return repaint();
    for (const node of shown) node.isLinked = false;
    for (const edge of links) edge.source.isLinked = edge.target.isLinked = true;
    if (isLarge) placeWithoutForces();
    for (const [name, force] of forces) graph.d3Force(name, isLarge ? null : force);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    graph.warmupTicks(isLarge ? 0 : isFirst || isStill ? 120 : 0).cooldownTicks(isLarge || isStill ? 0 : 90);
    graph.enableNodeDrag(!isLarge).graphData({ nodes: [...drawn.nodes], links: [...drawn.links] });
  }

  const repaint = () => graph.nodeCanvasObject(graph.nodeCanvasObject());

  function item(node, note) {
    const words = element("span", {}, element("b", {}, node.name), element("small", {}, note));
    const onclick = () => {
      choose(node);
      byId("chosen").focus({ preventScroll: true });
    };
    return element("li", {}, element("button", { className: "entity", onclick }, element("i", { className: `avatar ${node.family}` }), words));
  }

  function describe(edge) {
    const direction = edge.kind >= FILED ? edge.label : edge.source === state.chosen ? `→ ${edge.label}` : `← ${edge.label}`;
    return edge.kind === INFERRED ? `${direction} (inferred)` : direction;
  }

  function showList(limit = LIST_PAGE) {
    const wanted = site.fold(finder.value.trim());
    const known = nodes.filter(isKnown);
    const notes = new Map();
    if (state.chosen && !wanted) {
      for (const edge of state.chosen.edges.filter(holds).sort((a, b) => a.kind - b.kind)) {
        const other = otherEnd(edge, state.chosen);
        if (!notes.has(other) || edge.kind !== MENTIONED) notes.set(other, [...(notes.get(other) ?? []), describe(edge)]);
      }
      byId("summary").textContent = site.plural(notes.size, "neighbour");
    } else {
      const found = wanted ? known.filter((node) => (node.folded ??= site.fold(node.name)).includes(wanted)) : known;
      if (wanted) found.sort((a, b) => (b.folded === wanted) - (a.folded === wanted));
      for (const node of found) notes.set(node, [node.type]);
      byId("summary").textContent = wanted ? `${notes.size} found` : `${drawn.nodes.length.toLocaleString()} of ${known.length.toLocaleString()} entities drawn`;
    }
    list.replaceChildren(...[...notes].slice(0, limit).map(([node, note]) => item(node, note.join(", "))));
    if (notes.size > limit) {
      const onclick = () => {
        showList(limit + LIST_PAGE);
        list.children[limit].firstChild.focus();
      };
      list.append(element("li", {}, element("button", { className: "button", onclick }, "Show more")));
    }
  }

  function showChosen() {
    const node = state.chosen;
    const link = node && element("a", { href: site.url(node.address) }, node.name, element("small", {}, "Open page →"));
    const back = element("button", { className: "expand", onclick: () => (choose(null), finder.focus()) }, "← All entities");
    byId("chosen").replaceChildren(...(node ? [back, link] : []));
  }

  function update() {
    state.day = days[slider.value] ?? "";
    const date = new Date(state.day).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
    slider.ariaValueText = byId("date-shown").value = state.day ? date : "any day";
    if (state.chosen && !isKnown(state.chosen)) state.chosen = null;
    const neighbours = state.chosen?.edges.filter(holds).map((edge) => otherEnd(edge, state.chosen)) ?? [];
    state.near = new Set(state.chosen ? [state.chosen, ...neighbours].slice(0, MOST_SIMULATED / 2) : []);
    state.near.forEach((node) => state.opened.add(node));
    byId("show-all").hidden = state.opened.size === nodes.length;
    draw();
    showChosen();
    showList();
  }

  const nodeInAddress = () => nodes.find((node) => node.address === decodeURIComponent(location.hash.slice(1))) ?? null;

  // Choosing an entity also brings in its neighbours.
  function choose(node) {
    if (node !== nodeInAddress()) history.pushState(null, "", `#${node ? encodeURI(node.address) : ""}`);
    state.chosen = node;
    finder.value = "";
    shouldFit = Boolean(node) || shouldFit;
    update();
    if (node?.x !== undefined) fit();
  }

  function open(some) {
    state.opened = new Set(some);
    shouldFit = true;
    choose(null);
  }

  function toggle(set, value) {
    if (!set.delete(value)) set.add(value);
    update();
  }

  for (const [family, name] of Object.entries(FAMILIES)) {
    const count = nodes.filter((node) => node.family === family).length;
    const chip = element("button", { ariaPressed: "true" }, element("i", { className: `dot ${family}` }), `${name} `, element("small", {}, count.toLocaleString()));
    chip.onclick = () => {
      chip.ariaPressed = String(state.hiddenFamilies.has(family));
      toggle(state.hiddenFamilies, family);
    };
    if (count) byId("families").append(chip);
  }
  for (const box of document.querySelectorAll("[data-kind]")) box.onchange = () => toggle(state.hiddenKinds, Number(box.dataset.kind));
  slider.max = Math.max(0, days.length - 1);
  slider.value = slider.max;
  slider.disabled = days.length < 2;
  slider.oninput = update;
  finder.oninput = () => showList();
  finder.onkeydown = (event) => event.key === "Enter" && !event.isComposing && (event.preventDefault(), list.querySelector("button")?.click());
  byId("show-all").textContent = `Draw all ${nodes.length.toLocaleString()}`;
  byId("show-all").onclick = () => open(nodes);
  byId("reset").onclick = () => {
    open(nodes.slice(0, FIRST_SHOWN));
    fit();
  };
  for (const gesture of ["pointerdown", "wheel"]) canvas.addEventListener(gesture, () => (shouldFit = false), { capture: true, passive: true });
  addEventListener("popstate", () => choose(nodeInAddress()));
  addEventListener("schemechange", () => (readColours(), repaint()));
  new ResizeObserver(() => graph.width(canvas.clientWidth).height(canvas.clientHeight)).observe(canvas);

  readColours();
  graph.width(canvas.clientWidth).height(canvas.clientHeight);
  state.opened = new Set(nodes.slice(0, FIRST_SHOWN));
  state.chosen = nodeInAddress();
  update();
})();
