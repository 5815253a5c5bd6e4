"""What holds of every estimator that is given no options."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference import InputError, datasets, estimators
from reference.evaluation import stratified_k_fold
from reference.experiments import validate
from reference.traces.methods import MODELS, SELECTIONS

# The original Lernmatrix takes only bits, and a column of ones adds each class's size.
ON_NUMBERS = sorted(MODELS.keys() - {"lernmatrix-original"})
TAKE_GAPS = ["gfmm-online", "agglo-2", "agglo-sm", "iol-gfmm", "eiol-gfmm", "ranked"]
STUDY = ["gfmm-online", "agglo-2", "agglo-sm", "fmnn", "efmnn", "knefmnn"]

whole = st.integers(0, 6)
values = whole | st.integers(-30, 30).map(lambda n: n / 10)


@st.composite
def problems(draw, cells=values):
    """Learning rows, their labels, and queries."""
    row = st.lists(cells, min_size=(n := draw(st.integers(1, 3))), max_size=n)
    X = draw(st.lists(row, min_size=3, max_size=9))
    y = draw(st.lists(st.integers(1, 3), min_size=len(X), max_size=len(X)))
    return X, y, X + draw(st.lists(row, max_size=4))


def winners(name, X, y, queries):
    return MODELS[name].estimator().fit(X, y).winners(queries)


def with_column(rows, j, value):
    return [[*row[:j], value, *row[j:]] for row in rows]


@pytest.mark.parametrize("name", ON_NUMBERS)
@settings(max_examples=40)
@given(problems(), st.integers(0, 1), values)
def test_a_constant_column_changes_no_answer(name, problem, j, value):
    X, y, queries = problem
    X.append([9] * len(X[0]))  # so that some feature varies
    y.append(1)
    wider = with_column(X, j, value), y, with_column(queries, j, value)
    assert winners(name, *wider) == winners(name, X, y, queries)


@pytest.mark.parametrize("name", SELECTIONS)
@settings(max_examples=15)
@given(problems(), values)
def test_a_constant_column_changes_no_selection(name, problem, value):
    def kept(rows):
        try:
            return SELECTIONS[name].estimator().fit(rows, y).sample_indices_
        except InputError as error:
            return str(error)

    X, y, _ = problem
    assert kept(with_column(X, 0, value)) == kept(X)


@pytest.mark.parametrize("name", TAKE_GAPS)
@settings(max_examples=40)
@given(problems(values | st.none()), st.integers(0, 3), st.integers(1, 4))
def test_an_empty_row_changes_no_answer(name, problem, t, label):
    X, y, queries = problem
    X.append([9] * len(X[0]))  # so that something is measured
    y.append(1)
    longer = [*X[:t], [None] * len(X[0]), *X[t:]], [*y[:t], label, *y[t:]]
    assert winners(name, *longer, queries) == winners(name, X, y, queries)


# The fuzzy family keeps its authors' rules for ties, which can favour a lone row.
@pytest.mark.parametrize("name", [*STUDY, "gamma", "lm-tau9", "ranked"])
@settings(max_examples=30)
@given(st.lists(whole, min_size=1, max_size=3), st.permutations([1, 2]), st.data())
def test_many_equal_rows_outvote_one_in_any_order(name, x, classes, data):
    (few, many), far = classes, [value + 20 for value in x]
    rows = [(x, few)] + [(x, many)] * data.draw(st.integers(5, 12))
    rows += [(far, few)] * data.draw(st.integers(0, 20))
    X, y = zip(*data.draw(st.permutations(rows)), strict=True)
    assert winners(name, X, y, [x])[0][0] == many


@settings(max_examples=60)
@given(
    problems(whole | st.none()),
    st.sampled_from(["intersection", "union"]),
    st.integers(-(10**6), 10**6),
)
def test_shifting_a_feature_changes_no_ranked_answer(problem, equalization, shift):
    def shifted(rows):
        return [[x if x is None else x + shift, *rest] for x, *rest in rows]

    X, y, queries = problem
    X.append([9] * len(X[0]))
    y.append(1)
    model = estimators.RankedKNN(equalization=equalization)
    before = model.fit(X, y).winners(queries)
    assert model.fit(shifted(X), y).winners(shifted(queries)) == before


@pytest.mark.parametrize("name", STUDY)
def test_on_bits_a_query_outside_every_box_goes_to_the_nearest(name):
    # Its membership in a GFMM box is 0, so all classes tie. The larger must not win.
    X, y = [[0, 0, 0, 0]] * 9 + [[1, 1, 1, 1]], "a" * 9 + "b"
    assert winners(name, X, y, [[1, 1, 1, 0]])[0][0] == "b"


@pytest.mark.parametrize("name", TAKE_GAPS[:-1])
def test_iris_after_a_row_with_nothing_measured(name):
    iris = datasets.iris()
    X, y = [[None] * 4, *iris.X[::2]], ["setosa", *iris.y[::2]]
    assert MODELS[name].estimator().fit(X, y).score(iris.X[1::2], iris.y[1::2]) > 0.9


@pytest.mark.parametrize("column", [lambda r: 1, lambda r: r.randint(0, 1)])
def test_gamma_on_wine_with_jitter_and_a_useless_column(data_folder, column):
    wine, chance = (
        datasets.read(data_folder / "uci/wine.arff", target="class"),
        random.Random(0),
    )
    X = [[*(v + chance.random() / 10**6 for v in x), column(chance)] for x in wine.X]
    folds = stratified_k_fold(wine.y, 3)
    assert validate(estimators.GammaClassifier(), X, wine.y, folds).accuracy > 0.88


@pytest.mark.needs("sklearn")
def test_no_default_is_below_the_majority_class_or_has_a_mean_below_78(data_folder):
    from tests.benchmarks import defaults

    table = defaults.accuracies(defaults.ten_sets(data_folder), defaults.ON_NUMBERS)
    majority = table.pop(defaults.MAJORITY)
    for name, row in table.items():
        assert all(row[s] >= majority[s] for s in row), name
        assert sum(row.values()) / 10 >= 0.78, name
    lead = sum(table["random-hyperboxes"].values()) - sum(table["iol-gfmm"].values())
    assert lead / 10 > -0.02
