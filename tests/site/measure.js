// What the tests ask of the layout of a page.
() => {
  const all = (selector) => [...document.querySelectorAll(`article ${selector}`)]
    .filter((element) => element.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const scrolls = (block) => block.scrollWidth > block.clientWidth + 1;
  const prose = document.querySelector("article").cloneNode(true);
  prose.querySelectorAll("pre, code, svg, math").forEach((element) => element.remove());
  return {
    formulas: all("math").length,
    pictures: all(":is(figure, .sketch) svg").filter((svg) => box(svg).width > 200).length,
    raw: prose.textContent.match(/\\[a-zA-Z]+|\$\$|>>>|\^\(|(?<!\w)\w_[a-z](?!\w)/g),
    beside: [...new Set(all(".item").filter((item) => !item.closest("details")).map(
      (item) => box(item.children[1]).left >= box(item.children[0]).right))],
    // How far any item's code lies below its first formula.
    drop: Math.max(0, ...all(".item").filter((item) => item.querySelector("div.formula")).map(
      (item) => box(item.children[1]).top - box(item.querySelector("div.formula")).bottom)),
    clippedIndex: all(".md-typeset__scrollwrap:has(.test)").filter(scrolls).length,
    clippedFormulas: all("div.formula").filter(scrolls).length,
    clippedCode: all("pre > code").filter(scrolls).length,
    leastCode: Math.min(...all("pre > code").map((c) => parseFloat(getComputedStyle(c).fontSize))),
    brokenNames: all("td code:not(.test)").filter((c) => !/[\s-]/.test(c.textContent) && box(c).height > 30).length,
    overflows: document.documentElement.scrollWidth > document.documentElement.clientWidth,
  };
}
