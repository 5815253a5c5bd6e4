"""Fuzzy min-max networks: classifiers that cover each class with boxes.

Khuat and Gabrys, "A comparative study of general fuzzy min-max neural networks for
pattern classification problems", Neurocomputing 386 (2020) 110-125, arXiv:1907.13308.

This study takes its networks from three articles, whose labels the docstrings carry:
Simpson (1992) for FMNN, Gabrys and Bargiela (2000) for GFMM, and Mohammed and Lim
(2015) for EFMNN. A label with no author's name is the study's.

Our copy of the study lacks every numbered equation but (4), the headings, Section III,
the figures and the tables. Its text names Sections II-A and IV-F; elsewhere a label
gives only the likely section. What none of the articles prints is marked as
reconstructed, mostly from the two programs of the study's authors: their 2019 code
(UTS-AAi/comparative-gfmm) and their library hyperbox-brain 0.1.6.

Data lie in [0, 1]. The code works on the type that it is given, floats or fractions,
with no tolerance. None stands for a missing value. As a label it means "unlabelled",
which the paper writes as 0. GFMM is the general fuzzy min-max network, and "box" is
short for hyperbox. The package `family` has related methods from other articles.

In the order of the study, the modules are `boxes`, `membership`, `classifier`,
`expansion`, `overlap`, `incremental`, `similarity`, `agglomerative`,
`evaluation.density_preserving`, `variants`, `nine_cases`, `pruning`,
`evaluation.rank_tests` and `evaluation.f_test`.
"""
