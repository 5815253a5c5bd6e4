// The reader's work on this page, which the browser keeps until it is cleared.
const work = (() => {
  const prefix = `pattern-reference ${location.pathname.replace(/\/$/, "/index.html")} `;
  const note = document.createElement("span");
  note.textContent = "This browser keeps your work on this page, and sends it nowhere.";

  // A browser may forbid storage, or have no room left.
  function attempt(action) {
    try {
      return action();
    } catch {
      note.textContent = "This browser would not keep your work, so a reload will lose it.";
      return null;
    }
  }

  function clear() {
    if (!confirm("Clear your answers, code and rows on this page?")) return;
    attempt(() => Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix)).forEach((key) => localStorage.removeItem(key)));
    location.reload();
  }

  let isOffered = false;
  function offer() {
    isOffered = true;
    document.querySelector("article").append(element("div", { className: "buttons kept" },
      note, button("Clear my work", clear, "clear")));
    // The theme turns the page on these keys, even from a button.
    document.addEventListener("keydown", (event) => {
      if ([",", ".", "n", "p"].includes(event.key)) event.stopPropagation();
    });
  }

  // One thing that is kept. Setting it to null forgets it.
  return (name) => {
    if (!isOffered) offer();
    const key = prefix + name;
    return {
      get: () => attempt(() => JSON.parse(localStorage.getItem(key))),
      set: (value) => attempt(() =>
        value === null ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value))),
    };
  };
})();
