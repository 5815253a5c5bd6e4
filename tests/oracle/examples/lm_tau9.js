// LM(τ[9]) as a program: a case on each line in, its labels on a line out.
const lines = require("node:readline").createInterface({ input: process.stdin });

// A number as its digits and a power of ten, since 0.29 * 100 falls short of 29.
function written(value) {
  const [mantissa, exponent] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: BigInt(whole + fraction), places: fraction.length - Number(exponent) };
}

const mostPlaces = (rows) => rows.flat().reduce((most, v) => Math.max(most, v.places), 0);
const roundedDown = (a, b) => (a - (((a % b) + b) % b)) / b;

function coded({ X, queries, params }) {
  const rows = [...X, ...queries].map((row) => row.map(written));
  const decimals = params.decimals ?? mostPlaces(rows.slice(0, X.length));
  const places = Math.max(decimals, mostPlaces(rows));
  const whole = rows.map((row) => row.map((v) => v.digits * 10n ** BigInt(places - v.places)));
  const least = whole.slice(0, X.length).reduce((a, b) => a.map((v, j) => (v < b[j] ? v : b[j])));
  const unit = 10n ** BigInt(places - decimals);
  return whole.map((row) => row.map((v, j) => Number(roundedDown(v - least[j], unit))));
}

function classify(problem) {
  const { y } = problem;
  const rows = coded(problem);
  const stored = rows.slice(0, y.length);
  const count = (labels) => labels.reduce((n, c) => n.set(c, (n.get(c) ?? 0) + 1), new Map());
  const sizes = count(y);
  return rows.slice(y.length).map((query) => {
    const d = stored.map((row) => row.reduce((sum, e, j) => sum + Math.abs(e - query[j]), 0));
    const nearest = d.reduce((a, b) => Math.min(a, b));
    const marked = count(y.filter((_, k) => d[k] === nearest));
    const share = (label) => marked.get(label) / sizes.get(label);
    return [...marked.keys()].reduce((best, c) => (share(c) >= share(best) ? c : best));
  });
}

lines.on("line", (line) => console.log(JSON.stringify(classify(JSON.parse(line)))));
