// Runs in the report's page, after uPlot.
const COLOURS = ['#1f6f8b', '#b3262e'];

for (const box of document.querySelectorAll('[data-plot]')) {
  const { xLabel, x, lines } = JSON.parse(box.dataset.plot);
  const size = () => ({ width: box.clientWidth, height: 220 });
  const series = lines.map(({ label }, index) => ({ label, stroke: COLOURS[index], width: 2 }));
  const options = {
    ...size(),
    scales: { x: { time: false }, y: { range: (_plot, _min, max) => [0, (max || 1) * 1.1] } },
    axes: [{ label: xLabel }, { size: 60 }],
    series: [{ label: xLabel }, ...series],
  };
  const plot = new uPlot(options, [x, ...lines.map(({ values }) => values)], box);
  addEventListener('resize', () => plot.setSize(size()));
}
