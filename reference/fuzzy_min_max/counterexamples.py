"""Beyond the paper: eleven claims that look true, each with a case that breaks it.

>>> from reference.fuzzy_min_max import agglomerative, incremental, variants
>>> from reference.fuzzy_min_max.boxes import Box, on_a_line, point
>>> from reference.fuzzy_min_max.classifier import classify
>>> from reference.fuzzy_min_max.expansion import fits
>>> from reference.fuzzy_min_max.membership import membership
>>> from reference.fuzzy_min_max.similarity import longest, shortest

"Rival boxes never meet after incremental learning." A new box gets no overlap test:

>>> print(*incremental.learn(on_a_line([0, 0.5, 0.25], "aab"), theta=0.5).boxes)
[0, 0.5]:a [0.25, 0.25]:b

"Each pattern stays in a box of its class." Contraction cuts off the point 0.5:

>>> print(*incremental.learn(on_a_line([0.25, 0, 0.5], "baa"), theta=0.5).boxes)
[0.25, 0.25]:b [0, 0.25]:a

"Incremental learning makes no error on its own patterns." Two of these four are
misclassified:

>>> patterns = on_a_line([1, 0.75, 0.875, 0.625], "aabb")
>>> model = incremental.learn(patterns, theta=0.25)
>>> [classify(model, X) for X in patterns]
['a', 'b', 'a', 'b']

"A larger θ never gives more boxes."

>>> patterns = on_a_line([0.75, 0.25, 0, 0.875], "aaaa")
>>> [len(incremental.learn(patterns, theta).boxes) for theta in (0.375, 0.5)]
[2, 3]

"The order of the patterns does not matter."

>>> for order in [0.25, 0.5, 0, 0.75], [0.25, 0, 0.5, 0.75]:
...     print(*incremental.learn(on_a_line(order, "aaaa"), theta=0.25).boxes)
[0.25, 0.5]:a [0, 0]:a [0.75, 0.75]:a
[0, 0.25]:a [0.5, 0.75]:a

"AGGLO-SM ignores the order." The order decides between pairs that tie:

>>> patterns = on_a_line([0.375, 0.25, 0.5, 0.125], "aaaa")
>>> for order in patterns, patterns[::-1]:
...     print(len(agglomerative.learn_sm(order, theta=0.125, sigma=0.5).boxes))
2
3

"AGGLO-2 gives the boxes of AGGLO-SM."

>>> for learn in agglomerative.learn_2, agglomerative.learn_sm:
...     print(*learn(on_a_line([0, 0.25, 0.5], "aaa"), theta=0.25, sigma=0.5).boxes)
[0, 0.25]:a [0.5, 0.5]:a
[0, 0]:a [0.25, 0.5]:a

"A box has similarity 1 with itself."

>>> longest(Box((0,), (0.25,)), Box((0,), (0.25,)), gamma=[1])
0.75

"No side of an FMNN box exceeds θ." Only their mean is bounded:

>>> patterns = [point([0, 0], "a"), point([0.5, 0], "a")]
>>> print(*variants.learn(patterns, variants.fmnn(), theta=0.25).boxes)
[0, 0.5]×[0, 0]:a

"Membership is 1 only inside the box." Not in floats:

>>> membership(point([0]), point([1e-17]), gamma=[1]) == 1
True

"Decimal arithmetic decides (4), and the test against σ." In floats 0.56 - 0.3 exceeds
0.26, and 1 - (0.9 - 0.7) falls short of 0.8:

>>> fits(point([0.3]), point([0.56]), 0.26), fits(point([0.1]), point([0.4]), 0.3)
(False, False)
>>> shortest(point([0.7]), point([0.9]), gamma=[1]) >= 0.8
False

Decision: floats are compared just as the formulas are written, with no tolerance, as in
hyperbox-brain. For decimal arithmetic, give fractions.

>>> from fractions import Fraction
>>> fits(point([Fraction("0.3")]), point([Fraction("0.56")]), Fraction("0.26"))
True
"""
