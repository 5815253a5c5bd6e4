// The form for a player's rows, queries and settings. Each value has a cell, so that none is guessed at.
function rowsForm(classifies, onChange) {
  const box = element("div", { className: "own" });
  let form;  // { features, rows, queries, settings }, all as text

  const isBlank = (row) => row.every((cell) => !cell.trim());
  const width = (part) => form.features.length + (part === "rows");
  const blank = (part) => Array(width(part)).fill("");

  function addFeature() {
    const j = form.features.length;
    form.features.push(`x${j}`);
    for (const row of [...form.rows, ...form.queries]) row.splice(j, 0, "");
  }

  function removeFeature() {
    if (form.features.length === 1) return;
    form.features.pop();
    for (const row of [...form.rows, ...form.queries]) row.splice(form.features.length, 1);
  }

  // A spreadsheet copies its cells with tabs between them. As there, they spread from
  // the cell in row k and column j, and the table grows to hold them. Row −1 is the header.
  function paste(event, part, k, j) {
    const text = event.clipboardData.getData("text/plain").replace(/[\r\n]+$/, "");
    if (!/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    const lines = text.split(/\r\n?|\n/).map((line) => line.split("\t"));
    if (lines.length > 100 || lines.some((cells) => cells.length > 30)) {
      return onChange("That is too much to paste. A player takes up to 20 rows of 10 features.");
    }
    // Whole rows that start at the top replace all the old ones, so that none lingers below.
    if (k <= 0 && j === 0 && lines[0].length >= width(part)) form[part] = [];
    while (lines.some((cells) => j + cells.length > width(part))) addFeature();
    while (form[part].length < k + lines.length) form[part].push(blank(part));
    lines.forEach((cells, down) => {
      const row = form[part][k + down] ?? form.features;
      cells.slice(0, row.length - j).forEach((cell, across) => { row[j + across] = cell; });
    });
    change(() => {})();
    box.querySelector(`.${part}`).rows[k + 1].querySelectorAll("input")[j].focus();
  }

  const change = (action) => () => { action(); draw(); onChange(); };

  function cell(part, row, k, j, ariaLabel, oninput = () => {}) {
    const input = field("input", { value: row[j], ariaLabel });
    input.oninput = () => { row[j] = input.value; oninput(); onChange(); };
    input.onpaste = (event) => paste(event, part, k, j);
    return input;
  }

  function table(part, noun) {
    const body = element("tbody");
    const names = [...form.features, "class"].slice(0, width(part));
    // There is always a blank row at the foot to type in.
    function extend() {
      if (!form[part].length || !isBlank(form[part].at(-1))) form[part].push(blank(part));
      for (let k = body.rows.length; k < form[part].length; k++) {
        body.append(element("tr", {}, element("th", { scope: "row" }, k), ...names.map((name, j) =>
          element("td", {}, cell(part, form[part][k], k, j, `${noun} ${k}, ${name}`, extend)))));
      }
    }
    extend();
    const heading = (name, j) => part === "rows" && j < form.features.length
      ? cell(part, form.features, -1, j, `The name of feature ${j}`, () => {
        box.querySelector(".queries")?.rows[0].cells[j + 1].replaceChildren(form.features[j]);
      })
      : name;
    const head = element("tr", {}, ...[noun, ...names.map(heading)].map((name) => element("th", { scope: "col" }, name)));
    return element("div", { className: "cells" }, element("table", { className: part }, element("thead", {}, head), body));
  }

  const [tables, settings] = [element("div"), element("div", { className: "buttons" })];
  function draw() {
    tables.replaceChildren(table("rows", "row"), ...classifies ? [table("queries", "query")] : []);
    tables.querySelectorAll(".cells").forEach(noteOverflow);
    settings.replaceChildren(...Object.entries(form.settings).map(([name, value]) => {
      const input = field("input", { name, value, size: Math.max(value.length + 2, 6) });
      input.oninput = () => { form.settings[name] = input.value; onChange(); };
      return element("label", {}, name, input);
    }));
  }

  box.append(tables, element("div", { className: "buttons" },
    button("Add a feature", change(addFeature)),
    button("Remove the last feature", change(removeFeature)),
    button("Empty the cells", change(() => { form.rows = []; form.queries = []; }))), settings);

  const filled = (rows) => rows.filter((row) => !isBlank(row));
  const get = () => structuredClone({ ...form, rows: filled(form.rows), queries: filled(form.queries) });
  function set(given) {
    form = structuredClone(given);
    draw();
  }

  // A blank row between others goes, so that the rows have the numbers that a trace gives them.
  function tidy() {
    if ([form.rows, form.queries].some((rows) => rows.slice(0, -1).some(isBlank))) set(get());
    return get();
  }
  return { box, get, set, tidy };
}
