"""IOL-GFMM, EIOL-GFMM, RFMNN, Random hyperboxes: ten false claims that look true.

>>> from dataclasses import replace
>>> from reference.fuzzy_min_max.boxes import on_a_line, point
>>> from reference.fuzzy_min_max.classifier import class_outputs, classify
>>> from reference.fuzzy_min_max.family import ensemble, improved, mixed, refined
>>> from reference.fuzzy_min_max.family.draws import Draw
>>> from reference.fuzzy_min_max.family.tallies import with_categories

"IOL-GFMM's rivals never meet." A new box gets no overlap test:

>>> model = improved.learn(on_a_line([0, 0.5, 0.25], "aab"), theta=0.5)
>>> print(*model.boxes)
[0, 0.5]:a(2) [0.25, 0.25]:b(1)

"It recalls its patterns under the Manhattan rule too." In that network 0.25 is at the
centre of both boxes, so the earlier box wins:

>>> manhattan = replace(model, tie_rule=None)
>>> classify(model, point([0.25])), classify(manhattan, point([0.25]))
('b', 'a')

"It recalls its patterns if no point has two labels." A repeated point has count 2, and
loses to a count of 3:

>>> model = improved.learn(on_a_line([0, 0.25, 0.5, 0.125, 0.125], "aaabb"), theta=0.5)
>>> print(*model.boxes, classify(model, point([0.125])))
[0, 0.5]:a(3) [0.125, 0.125]:b(2) a

"At θ = 1 it makes one box for each class, as online GFMM does."

>>> print(*improved.learn(on_a_line([0, 0.5, 1], "aba"), theta=1).boxes)
[0, 0]:a(1) [0.5, 0.5]:b(1) [1, 1]:a(1)

"The order of its patterns does not matter." These are the same three:

>>> print(*improved.learn(on_a_line([0, 1, 0.5], "aab"), theta=1).boxes)
[0, 1]:a(2) [0.5, 0.5]:b(1)

"In EIOL-GFMM a pattern that was learned has membership 1." Not once its box has a
second category:

>>> patterns = list(map(with_categories, on_a_line([0, 0.25], "aa"), "RG"))
>>> model = mixed.learn(patterns, mixed.Settings(theta=0.5, delta=1))
>>> [class_outputs(model, X) for X in patterns]
[{'a': 0.75}, {'a': 0.75}]

"In RFMNN each pattern stays in a box of its class." A split cuts out the point 0.25:

>>> print(*refined.learn(on_a_line([0, 0.25, 0.5, 0.25], "aaab"), theta=0.5).boxes)
[0, 0.249]:a [0.25, 0.25]:b [0.251, 0.5]:a

"RFMNN makes no more boxes than it has patterns."

>>> len(refined.learn(on_a_line([0, 1, 0.25, 0.75], "aabc"), theta=1).boxes)
5

"RFMNN's rivals never meet." A point at a corner splits nothing:

>>> patterns = [point([0, 0], "a"), point([0.5, 0.5], "a"), point([0, 0.5], "b")]
>>> print(*refined.learn(patterns, theta=0.5).boxes)
[0, 0.5]×[0, 0.5]:a [0, 0]×[0.5, 0.5]:b

"An ensemble's vote picks the class with the largest mean share." Here two members
prefer class a by a little, and one prefers class b by much:

>>> drawn = [Draw([0, 1], [0]), Draw([0, 1], [0]), Draw([2, 3], [0])]
>>> three = ensemble.learn(on_a_line([0.125, 0.25, 1, 0], "abab"), drawn, theta=0)
>>> ensemble.votes(three, point([0]))
['a', 'a', 'b']
>>> [round(p, 2) for p in ensemble.mean_shares(three, point([0])).values()]
[0.36, 0.64]
"""
