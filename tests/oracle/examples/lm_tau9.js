// LM(τ[9]) as a program: a case on each line in, its labels on a line out.
const lines = require("node:readline").createInterface({ input: process.stdin });

const places = (value) => (String(value).split(".")[1] ?? "").length;
// Whole millionths, since 0.29 * 100 falls short of 29.
const millionths = (value) => Math.round(value * 1e6);

function classify({ X, y, queries, params }) {
  const decimals = params.decimals ?? Math.max(...X.flat().map(places));
  const least = X[0].map((_, j) => Math.min(...X.map((row) => millionths(row[j]))));
  const code = (row) =>
    row.map((value, j) => Math.floor((millionths(value) - least[j]) / 10 ** (6 - decimals)));
  const stored = X.map(code);
  return queries.map(code).map((query) => {
    const d = stored.map((row) => row.reduce((sum, e, j) => sum + Math.abs(e - query[j]), 0));
    const nearest = Math.min(...d);
    const share = (label) =>
      y.filter((other, k) => other === label && d[k] === nearest).length /
      y.filter((other) => other === label).length;
    return y.reduce((best, label) => (share(label) >= share(best) ? label : best));
  });
}

lines.on("line", (line) => console.log(JSON.stringify(classify(JSON.parse(line)))));
