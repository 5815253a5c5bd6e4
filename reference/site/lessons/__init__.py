"""Each lesson's demonstrations, and its checks of the functions that a reader writes.

Its text and its exercises are in docs/lessons. A demonstration has its method's name.
"""

from reference.site.lessons import fuzzy_min_max, gamma, lernmatrix, ranked

_LESSONS = lernmatrix, gamma, fuzzy_min_max, ranked
DEMOS = {name: demo for lesson in _LESSONS for name, demo in lesson.DEMOS.items()}
WRITINGS = {name: w for lesson in _LESSONS for name, w in lesson.WRITINGS.items()}
