// A grid to plot points on. Each crossing is a check box, whose value is its cells across and up, as in "2,4".

const upTo = (last) => Array.from({ length: last + 1 }, (_, index) => index);
const crossingOf = (box) => box.value.split(",").map(Number);

function plotGrid(part) {
  const { x, y, label } = part;
  const reading = (axis, cell) => Number((axis.low + ((axis.high - axis.low) * cell) / axis.cells).toPrecision(6));
  const crossing = (across, up) => html`<input type="checkbox" name="${label}" value="${across},${up}"
    tabindex="${across || up ? -1 : 0}" aria-label="(${reading(x, across)}, ${reading(y, up)})"
    style="left: ${(100 * across) / x.cells}%; bottom: ${(100 * up) / y.cells}%">`;
  const lines = [...upTo(x.cells).map((at) => `M${at} 0V${y.cells}`), ...upTo(y.cells).map((at) => `M0 ${at}H${x.cells}`)];
  const ticks = (axis) => axis.ticks.map((tick) => html`<span>${tick}</span>`);
  return html`<p class="note">Tap a crossing to add or remove a point, or use the arrow keys and Space.
      Points are joined from left to right.</p>
    <div class="plot" role="group" ${described(part)} style="--across: ${x.cells}; --up: ${y.cells}">
      <div class="y-label">${y.label}</div><div class="y-ticks" aria-hidden="true">${ticks(y)}</div>
      <div class="crossings">
        <svg viewBox="0 0 ${x.cells} ${y.cells}" preserveAspectRatio="none" aria-hidden="true">
          <path d="${lines.join("")}"/><polyline id="line-${label}"/></svg>
        ${upTo(x.cells).map((across) => upTo(y.cells).map((up) => crossing(across, up)))}
      </div>
      <div class="x-ticks" aria-hidden="true">${ticks(x)}</div><div class="x-label">${x.label}</div>
    </div>`;
}

function joinPoints(part, boxes) {
  const points = boxes.filter((box) => box.checked).map(crossingOf);
  byId(`line-${part.label}`).setAttribute("points", points.join(" "));
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

// The grid is one stop for Tab, and the arrow keys move about inside it.
function moveOnGrid(event) {
  const grid = event.target.closest(".crossings");
  if (!grid || !ARROWS[event.key]) return;
  event.preventDefault();
  const to = crossingOf(event.target).map((cell, axis) => cell + ARROWS[event.key][axis]);
  const next = grid.querySelector(`[value="${to}"]`);
  if (!next) return;
  for (const box of all("input", grid)) box.tabIndex = box === next ? 0 : -1;
  next.focus();
}
