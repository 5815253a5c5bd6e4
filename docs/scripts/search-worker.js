// The build puts this at the head of the theme's search worker, to mend two faults.
addEventListener("message", ({ data: message }) => {
  // Lunr names a node of its index by its letters and its children's numbers, with
  // nothing between them. So two nodes with digits can get one name, which invents
  // words, and a query that reaches such a word throws an error.
  self.lunr.TokenSet.prototype.toString = function () {
    const edges = Object.keys(this.edges).sort().map((letter) => `${letter}${this.edges[letter].id},`);
    return this._str ?? `${this.final ? 1 : 0}${edges.join("")}`;
  };
  // After a trailing hyphen, the theme would search for every word there is.
  if (typeof message.data === "string") message.data = message.data.replace(/-+(?=["\s]|$)/g, "");
});
