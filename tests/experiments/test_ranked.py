"""The stand-ins. The minima and the shares are those of SciPy's HiGHS."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from fractions import Fraction

import pytest

from reference import InputError, datasets
from reference.estimators.ranked import RankedKNN
from reference.experiments.ranked import baselines, reproduce, scores, stand_ins
from reference.ranked.sequences import HEPAR_SIZES, is_nested


@pytest.mark.data
@pytest.mark.parametrize(
    ("name", "equalization", "minimum"),
    [
        ("cirrhosis", "intersection", "35171.850138"),
        ("cirrhosis", "union", "33980.995219"),
        ("heart", "intersection", "10337.771132"),
        ("heart", "union", "9462.528433"),
        ("hepatitis", "intersection", "561.498482"),
        ("hepatitis", "union", "539.600680"),
    ],
)
def test_the_minima(data_folder, name, equalization, minimum):
    patients = stand_ins.load(data_folder, name)
    model = RankedKNN(equalization=equalization, fill=0)
    model.fit(patients.X, patients.ranks)
    assert (
        round(model.criterion_, 6)
        == Fraction(minimum)
        == round(sum(model.certificate_), 6)
    )


@pytest.mark.data
@pytest.mark.parametrize(
    ("name", "sizes", "features", "missing"),
    [
        ("cirrhosis", [21, 92, 155, 144], 15, 873),
        ("heart", [51, 56, 41, 42, 10], 13, 698),
        ("hepatitis", [123, 32], 19, 167),
    ],
)
def test_the_preparation(data_folder, name, sizes, features, missing):
    patients = stand_ins.load(data_folder, name)
    assert patients.ranks == [k for k, size in enumerate(sizes) for _ in range(size)]
    assert len(patients.X[0]) == features
    assert sum(row.count(None) for row in patients.X) == missing


@pytest.mark.data
def test_the_built_in_hepatitis_is_the_public_file(data_folder):
    public = datasets.read(stand_ins.path(data_folder, "hepatitis"), target=0)
    assert (datasets.hepatitis().X, datasets.hepatitis().y) == (public.X, public.y)


@pytest.mark.data
def test_hepatitis_is_level_with_the_baselines(data_folder):
    (result,) = reproduce(data_folder, datasets=["hepatitis"]).datasets
    figures = [(s.criterion, s.on_line, s.equalized, s.accuracy) for s in result.scores]
    assert [tuple(float(round(v, 3)) for v in row) for row in figures] == [
        (561.498, 0.828, 0.819, 0.813),
        (561.498, 0.823, 0.819, 0.832),
        (539.601, 0.845, 0.845, 0.813),
        (516.553, 0.789, 0.789, 0.774),
    ]
    assert (result.majority, result.plain_knn) == (
        Fraction(123, 155),
        Fraction(128, 155),
    )
    assert {result.standing(score) for score in result.scores} == {"level"}


def test_the_synthetic_set_is_seeded_nested_and_of_the_papers_shape():
    patients = stand_ins.synthetic()
    assert patients == stand_ins.load(None, "synthetic") != stand_ins.synthetic(seed=1)
    assert tuple(map(patients.ranks.count, range(7))) == HEPAR_SIZES
    assert is_nested(patients.X, patients.ranks, order=range(7))
    assert {v for row in patients.X for v in row[::2]} == {0, 1, None}
    assert {v for row in patients.X for v in row[1::2]} <= {*range(100), None}


def write_heart(folder, last_class=1):
    rows = [f"{2 * j},{'?' if j % 4 == 0 else j % 3},{int(j >= 12)}" for j in range(19)]
    (folder / "ordinal").mkdir()
    path = stand_ins.path(folder, "heart")
    path.write_text("\n".join([*rows, f"38,1,{last_class}"]))


def test_jobs_change_nothing(tmp_path):
    write_heart(tmp_path)
    told = []
    alone = reproduce(tmp_path, datasets=["heart"], progress=told.append)
    with ProcessPoolExecutor(2) as executor:
        assert reproduce(tmp_path, datasets=["heart"], executor=executor) == alone
    assert told[-1] == "4/4 heart, union, mean fill"
    (result,) = alone.datasets
    assert (result.pairs, result.missing) == (12 * 8, 5)
    assert result.majority == Fraction(12, 20)


def test_bad_data_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cirrhosis\.csv is missing"):
        reproduce(tmp_path)
    with pytest.raises(InputError, match="no data set is named 'hepar'"):
        reproduce(tmp_path, datasets=["hepar"])
    write_heart(tmp_path, last_class=7)
    with pytest.raises(InputError, match="line 20: the class '7' is none of 0, 1"):
        reproduce(tmp_path, datasets=["heart"])


def test_level_means_within_two_standard_errors_of_the_better_baseline():
    result = scores.Result("", 0, 0, 0, 0, 0, [], 0.25, 0.5, standard_error=0.125)
    score = scores.Score("union", "zero", 0, 0, 0, accuracy=0)
    standings = [
        result.standing(replace(score, accuracy=a)) for a in (0.24, 0.25, 0.75, 0.76)
    ]
    assert standings == ["behind", "level", "level", "ahead"]


@pytest.mark.needs("sklearn")
def test_plain_knn_is_scikit_learns_where_no_vote_ties():
    from sklearn.impute import SimpleImputer
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    patients = datasets.hepatitis()
    X, y, queries = patients.X[::2], patients.y[::2], patients.X[1::2]
    peer = make_pipeline(StandardScaler(), SimpleImputer(), KNeighborsClassifier(3))
    assert baselines.plain_knn(X, y, queries, 3) == list(
        peer.fit(X, y).predict(queries)
    )
