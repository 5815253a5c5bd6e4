// A paper's item, asked for by its number, comes before the theme's search results.
(() => {
  const root = new URL("..", document.currentScript.src);
  const input = document.querySelector(".md-search__input");
  const list = document.querySelector(".md-search-result__list");

  function itemsFor(query) {
    const words = query.toLowerCase().replace(/[(),:]|(?<!\d)\.|\.(?!\d)|-+(?![a-z\d])/g, " ")
      .replace(/([a-z])(\d)/g, "$1 $2").trim().split(/\s+/);
    // The number may stand anywhere. That of a section may be Roman, as in "II-A".
    const at = words.findLastIndex((word) => /^(\d[\d.]*|[ivx]+(-[a-z])?)$/.test(word));
    if (at < 0) return [];
    const [number] = words.splice(at, 1);
    const keys = Object.keys(SITE.items).filter((key) => key.endsWith(` ${number}`));
    // "eq", "eqs" and "equation" all name an equation, and so does a bare number.
    const names = (key, word) => key.startsWith(word.slice(0, 3)) || (key.startsWith("eq ") && word.startsWith("eq"));
    const named = keys.filter((key) => words.some((word) => names(key, word)));
    // Any other word names the paper, by its page or by the title of the result.
    const source = (item) => `${item.address.split("#")[0]} ${item.title.split(",")[0]}`.toLowerCase();
    const paper = words.filter((word) => !named.some((key) => names(key, word)));
    const isNamed = ({ title }) => paper.some((word) => title.toLowerCase().startsWith(word));
    return (named.length ? named : keys.filter((key) => key.startsWith("eq ")))
      .flatMap((key) => SITE.items[key])
      .filter((item) => paper.every((word) => source(item).includes(word)))
      // The paper's own item comes before that of an article in its chapter.
      .sort((a, b) => isNamed(b) - isNamed(a));
  }

  function update() {
    if (list.dataset.query === input.value && list.querySelector(".item-found")) return;
    list.dataset.query = input.value;
    list.querySelectorAll(".item-found").forEach((found) => found.remove());
    list.prepend(...itemsFor(input.value).map(({ title, text, address }) =>
      element("li", { className: "md-search-result__item item-found" },
        element("a", { className: "md-search-result__link", href: new URL(address, root) },
          element("article", { className: "md-search-result__article md-typeset" },
            element("h2", {}, title), text)))));
    // Enter opens the first of the results with the highest score.
    list.querySelectorAll(".item-found article").forEach((found) => { found.dataset.mdScore = 1e12; });
    // The theme counts only its own results.
    const meta = list.previousElementSibling;
    if (list.querySelector(".item-found") && meta.textContent.startsWith("No ")) meta.textContent = "The matching items";
  }

  input.addEventListener("input", update);
  // The theme empties the list whenever its own results arrive.
  new MutationObserver(update).observe(list, { childList: true });
})();
