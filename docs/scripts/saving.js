// Each figure gets a button that saves it as an SVG file, with its key, in the light colours.
(() => {
  const STYLES = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "font-size"];
  const drawn = (tag, attributes, ...children) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
    made.append(...children);
    return made;
  };

  function asFile(figure) {
    // A copy is laid out beside the page's body, where a dark theme does not reach it.
    const copy = figure.cloneNode(true);
    copy.querySelectorAll("button, strong").forEach((part) => part.remove());
    const holder = element("div", { className: "picture" }, copy);
    holder.style.cssText = "position: absolute; width: 760px; color: #111; font-family: sans-serif";
    document.documentElement.append(holder);
    for (const part of copy.matches(".sketch") ? copy.querySelectorAll("svg [class], svg text") : []) {
      const style = getComputedStyle(part);
      STYLES.forEach((name) => part.setAttribute(name, style.getPropertyValue(name)));
    }
    const origin = copy.getBoundingClientRect();
    const parts = [];
    let [width, height] = [0, 0];
    function put(part, box, drop = 0) {
      part.setAttribute("x", box.left - origin.left);
      part.setAttribute("y", box.top - origin.top + drop);
      [width, height] = [Math.max(width, box.right - origin.left), Math.max(height, box.bottom - origin.top)];
      parts.push(part);
    }
    for (const svg of copy.querySelectorAll("svg:not(svg svg)")) put(svg.cloneNode(true), svg.getBoundingClientRect());
    for (const entry of copy.querySelectorAll(".key > span")) {
      const words = new Range();
      words.selectNode(entry.lastChild);
      put(drawn("text", { "font-size": 13, dx: 4 }, entry.textContent.trim()), words.getBoundingClientRect(), 12);
    }
    holder.remove();
    const paper = drawn("rect", { width: "100%", height: "100%", fill: "#fff" });
    const size = { width: Math.ceil(width) + 8, height: Math.ceil(height) + 4 };
    const file = drawn("svg", { ...size, color: "#111", "font-family": "sans-serif" }, paper, ...parts);
    return new XMLSerializer().serializeToString(file).replaceAll("var(--md-default-bg-color)", "#fff");
  }

  function save(figure) {
    const name = figure.closest("figure")?.id.replace("picture-", "") ?? figure.querySelector("svg").ariaLabel;
    const href = URL.createObjectURL(new Blob([asFile(figure)], { type: "image/svg+xml" }));
    element("a", { href, download: `${name.toLowerCase().replace(/[^\p{L}\d]+/gu, "-")}.svg` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function offer(within) {
    for (const figure of within.querySelectorAll(".sketch, .picture .panels")) {
      const saving = button("Save as SVG", () => save(figure), "save");
      if (figure.matches(".sketch")) figure.append(saving);
      else figure.parentElement.querySelector("figcaption").append(" ", saving);
    }
  }

  offer(document);
  // A player's steps are replaced with each problem.
  for (const steps of document.querySelectorAll(".player .steps")) {
    new MutationObserver(() => offer(steps)).observe(steps, { childList: true });
  }
})();
