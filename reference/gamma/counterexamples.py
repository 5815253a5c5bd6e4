"""Beyond the paper: six things that one might expect, and that are false.

The paper claims none of them. A test of another implementation must not assume them.

>>> from reference.gamma import editing, graphs
>>> from reference.gamma.classifier import classify, learn
>>> from reference.gamma.similarity import gbs_dissimilarities

A stored instance need not get its own label. Here (0, 0) scores 2/3 for A and 1 for B:

>>> classify(learn([[0, 0], [1, 1], [2, 2], [0, 3]], "AAAB"), [0, 0])
'B'

The order of training can matter, since a tie can last through θ = ρ:

>>> classify(learn([[5], [6]], "AB"), [3]), classify(learn([[6], [5]], "BA"), [3])
('A', 'B')

Rescaling a feature can change an answer, since all features share one θ:

>>> classify(learn([[1, 5], [5, 1]], "BC"), [5, 5])
'B'
>>> classify(learn([[10, 5], [50, 1]], "BC"), [50, 5])
'C'

Editing twice can delete more than editing once:

>>> x, labels = [[1], [2], [3], [5]], "AABB"
>>> kept = editing.gge(gbs_dissimilarities(x), labels)
>>> again = gbs_dissimilarities([x[k] for k in kept]), [labels[k] for k in kept]
>>> kept, editing.gge(*again)
([0, 2], [])

The Gabriel graph contains the relative neighbourhood graph, yet GGE can keep an
instance that RNGE deletes:

>>> D = gbs_dissimilarities([[2, 2, 6, 0], [2, 0, 6, 4], [1, 2, 0, 5], [3, 6, 3, 0]])
>>> set(editing.gge(D, "AABB")) <= set(editing.rnge(D, "AABB"))
False

If equality in its condition were enough to remove an edge, the Gabriel graph would not
even contain the relative neighbourhood graph. Among the points 0, 0 and 1, the second
would remove the edge between the first and the third:

>>> D = [[0, 0, 1], [0, 0, 1], [1, 1, 0]]
>>> graphs.relative_neighbourhood(D)[0], D[0][1] ** 2 + D[2][1] ** 2 == D[0][2] ** 2
([1, 2], True)
"""
