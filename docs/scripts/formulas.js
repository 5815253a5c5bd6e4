// Shrink a formula that is wider than its column. Without scripts it scrolls.
function fitFormulas(within = document) {
  for (const formula of within.querySelectorAll("div.formula")) {
    for (let size = 100; size >= 55; size -= 5) {
      formula.style.fontSize = `${size}%`;
      if (formula.scrollWidth <= formula.clientWidth) break;
    }
  }
}
fitFormulas();
addEventListener("resize", () => fitFormulas());
