"""The Lernmatrix and the τ[9] transform.

Velázquez-Rodríguez, Villuendas-Rey, Camacho-Nieto and Yáñez-Márquez, "A Novel and
Simple Mathematical Transform Improves the Perfomance of Lernmatrix in Pattern
Classification", Mathematics 8(5):732 (2020), doi:10.3390/math8050732.

Indices start at 0 here and at 1 in the paper. Vectors are lists, and a matrix is a
list of its rows.

In the order of the paper, the modules are `evaluation.validation`, `common.accuracy`,
`evaluation.measures`, `original`, `steinbuch`, `order`, `theorems`,
`common.johnson_mobius`, `johnson_mobius`, `transform`, `proofs`, `partitions`,
`common.classes`, `preprocessing`, `coding`, `classifier`,
`experiments.lernmatrix.scores`, `evaluation.rank_tests` and
`experiments.lernmatrix.rankings`.
"""
