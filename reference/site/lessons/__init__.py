"""Each lesson's demonstrations and exercises. Its text is in docs/lessons."""

from reference.site.lessons import fuzzy_min_max, gamma, lernmatrix, ranked
from reference.site.lessons.parts import Writing

_LESSONS = {
    "lernmatrix": lernmatrix,
    "gamma": gamma,
    "fuzzy-min-max": fuzzy_min_max,
    "ranked": ranked,
}
DEMOS = {name: d for lesson in _LESSONS.values() for name, d in lesson.DEMOS.items()}
EXERCISES = {paper: lesson.EXERCISES for paper, lesson in _LESSONS.items()}


def written_exercise(name: str) -> Writing:
    """The exercise that asks for the function of this name."""
    tasks = (task for tasks in EXERCISES.values() for task in tasks)
    return next(t for t in tasks if isinstance(t, Writing) and t.name == name)
