"use strict";

const AXIS = {
  automargin: true,
  gridcolor: "#f1e4cc",
  linecolor: "#dcbc88",
  zeroline: false,
  fixedrange: true,
  ticklabelstandoff: 4,
  title: { standoff: 8, font: { size: 12, color: "#8c6440" } },
};
const TEMPLATE = {
  layout: {
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: "#5a2e14" },
    paper_bgcolor: "#fffdf8",
    plot_bgcolor: "#fffdf8",
    margin: { l: 8, r: 14, t: 22, b: 8 },
    legend: { orientation: "h", traceorder: "normal", x: 0, y: 1.02, yanchor: "bottom" },
    hoverlabel: { bgcolor: "#fffaf0", bordercolor: "#a86a32", namelength: -1, font: { color: "#5a2e14" } },
    xaxis: AXIS,
    yaxis: AXIS,
  },
};
const CONFIG = { displaylogo: false, modeBarButtons: [["toImage"]] };

function draw(plot) {
  const width = plot.clientWidth;
  if (!width || plot.layout?.width === width) return;
  const { data, layout } = JSON.parse(plot.nextElementSibling.textContent);
  Plotly.newPlot(plot, data, { ...layout, width, template: TEMPLATE }, CONFIG);
}

function drawAll() {
  document.querySelectorAll(".plot").forEach(draw);
}

function choose(view) {
  for (const part of document.querySelectorAll("[data-view]")) {
    part.hidden = part.dataset.view !== view;
  }
  for (const button of document.querySelectorAll("nav button")) {
    button.setAttribute("aria-pressed", button.value === view);
  }
  drawAll();
}

for (const button of document.querySelectorAll("nav button")) {
  button.addEventListener("click", () => choose(button.value));
}

let resizing;
addEventListener("resize", () => {
  clearTimeout(resizing);
  resizing = setTimeout(drawAll, 150);
});

// The page is narrowed by hand, as the charts must be redrawn before the printer lays it out.
for (const [event, printing] of [["beforeprint", true], ["afterprint", false]]) {
  addEventListener(event, () => {
    document.body.classList.toggle("printing", printing);
    document.querySelectorAll("details").forEach((details) => (details.open = printing));
    drawAll();
  });
}

drawAll();
