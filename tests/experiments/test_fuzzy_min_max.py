"""The fuzzy min-max experiments, on folds small enough to work by hand."""

import csv
import json
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

import pytest

from reference import InputError
from reference.cli import main
from reference.estimators.fuzzy_min_max import OnlineGFMM
from reference.experiments.fuzzy_min_max import (
    folds,
    merging,
    networks,
    printed,
    reproduce,
    sizes,
    study,
    tuning,
)
from reference.experiments.fuzzy_min_max.fits import Fit
from reference.experiments.fuzzy_min_max.folds import Sample


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """Two sets in which class 1 lies below 1/4 and class 2 above 3/4."""
    (tmp_path / "dps").mkdir()
    for name in "iris", "yeast":
        for k, path in enumerate(folds.paths(tmp_path, [name])):
            path.write_text(f"{k / 16},1\n{1 - k / 16},2\n")
    monkeypatch.setattr(sizes, "SHUFFLES", 2)
    few = {"theta": [0.06, 0.26]}
    for name, method in networks.NETWORKS.items():
        monkeypatch.setitem(networks.NETWORKS, name, replace(method, grid=few))
    return tmp_path


def test_the_grids_are_the_papers():
    assert networks.THETAS[:5] == (0.06, 0.1, 0.16, 0.2, 0.26)
    assert networks.THETAS[-1] == 0.8
    assert list(networks.NETWORKS["KNEFMNN"].grid["k"]) == [2, 3, 4, 5, 6, 7, 8, 9, 10]
    assert (sizes.THETAS[0], sizes.THETAS[-1], len(sizes.THETAS)) == (0.01, 0.99, 99)
    sigmas = merging.SIGMAS
    assert (sigmas[0], sigmas[-1], len(sigmas)) == (0.02, 0.98, 49)


def test_a_tie_is_an_error_until_it_is_settled():
    two = [Sample([[0], [1]], "ab"), Sample([[0.5], [1]], "ab")]
    (counts,) = Fit(partial(OnlineGFMM), two, learned=(1,), tested=(2,)).run()
    result = counts.outcome
    assert (result.boxes, result.error, result.error_ties_settled) == (2, 0.5, 0)


@pytest.mark.filterwarnings("ignore:Constant answers")
def test_tuning_never_sees_the_fold_that_it_is_tuned_for():
    class Constant:
        def __init__(self, answer):
            self.answer = answer

        def fit(self, X, y):
            assert len(y) in (2, 3)

        def predict(self, X):
            return [self.answer] * len(X)

    four = [Sample([[0]], label) for label in "aabb"]
    method = tuning.Method(Constant, {"answer": list("cab")})
    result = tuning.tuned(method, four, run=lambda fits: [fit.run() for fit in fits])
    # The other three folds always favour the wrong answer.
    assert [params["answer"] for params in result.params] == list("bbaa")
    assert result.error == 1


def test_every_experiment_on_two_classes_far_apart(tiny):
    seen = []
    names = [name for name in study.EXPERIMENTS if name != "classifiers"]
    report = reproduce(
        tiny,
        experiments=names,
        datasets=[" Yeast", "IRIS", "iris", ""],
        on_result=lambda key, result: seen.append((key, result.dataset)),
    )
    assert seen == [(key, name) for key in names[:-1] for name in ("iris", "yeast")]
    assert report.datasets[0] == folds.Description("iris", 8, 1, 2)
    first = {key: results[0] for key, results in report.results.items()}
    # Each class learns three points, 1/16 apart.
    boxes = [first["theta"].outcomes[theta].boxes for theta in (0.06, 0.07, 0.12, 0.13)]
    assert boxes == [6, 4, 4, 2]
    assert [r.differs for r in first["theta"].readings] == [True] * 8
    assert report.results["theta"][1].readings == []
    for curve in first["sigma"].curves:
        assert [curve.outcomes[sigma].boxes for sigma in (0.86, 0.94)] == [2, 6]
    for key in "adaptive", "agglomerative":
        assert {(o.boxes, o.error) for o in first[key].outcomes.values()} == {(2, 0)}
    assert set(first["order"].spreads.values()) == {merging.Spread(0, 0)}
    assert first["networks"].outcomes["online"].params == [{"theta": 0.06}] * 4
    pruned = first["pruning"]
    assert (pruned.before["online"].boxes, pruned.after["online"].boxes) == (4, 2)
    assert set(report.rank_tests["networks"].mean_ranks.values()) == {3}
    assert list(report.claims) == names


def test_what_is_run_by_default_or_because_it_is_built_on(tiny, monkeypatch):
    run = partial(reproduce, tiny, datasets="iris")
    assert run(experiments=["pruning"]).experiments == ["networks", "pruning"]
    monkeypatch.setattr(study, "find_spec", lambda name: None)
    assert run().experiments == list(study.EXPERIMENTS[:-2])


def test_a_stopped_run_goes_on_and_takes_no_result_of_other_data(tiny):
    path, jobs = tiny / "results.csv", []
    run = partial(reproduce, tiny, experiments="pruning", datasets="iris", results=path)

    def stop_at_50(message):
        jobs.append(message)
        if len(jobs) == 50:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(on_job=stop_at_50)
    finished = run(on_job=stop_at_50)
    # For each of five networks: 2 θ on 6 pairs of folds, 4 tests and 12 prunings.
    assert len(jobs) == 5 * (2 * 6 + 4 + 12)
    with path.open() as file:
        stages = [row["stage"] for row in csv.DictReader(file)]
    assert [stages.count(s) for s in ("search", "unpruned", "test")] == [120, 60, 80]
    assert run(on_job=pytest.fail) == finished

    fold = tiny / "dps" / "iris_dps_4.dat"
    fold.write_text(fold.read_text() + "0.5,1\n")
    run(on_job=jobs.append)
    assert len(jobs) == 2 * 140


def test_the_results_do_not_depend_on_the_jobs(tiny):
    run = partial(reproduce, tiny, experiments=["order"], datasets=["iris", "yeast"])
    for path in folds.paths(tiny, ["yeast"]):
        path.write_text(path.read_text() + "0.3,1\n0.45,1\n0.4,2\n0.6,2\n")
    with ProcessPoolExecutor(2) as executor:
        report = run(executor=executor)
    assert report == run()
    assert report.results["order"][1].spreads["online"].error > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"datasets": ["irs"]}, "no data set is named 'irs'; there are: iris, wine"),
        ({"datasets": [""]}, "no data set was given"),
        ({"datasets": ["wine"]}, "wine_dps_1.dat is missing.*fetch fuzzy-min-max"),
        ({"experiments": ["all"]}, "no experiment is named 'all'; there are: theta"),
        ({"experiments": ["ranks"], "datasets": ["iris"]}, "at least 2 data sets"),
    ],
)
def test_errors(tiny, arguments, message):
    with pytest.raises(InputError, match=message):
        reproduce(tiny, **arguments)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("5.1,1", r"line 3: 5\.1 is outside \[0, 1\]"),
        ("?,1", "line 3: the value is missing"),
        ("0.5,?", "line 3: the label is missing"),
    ],
)
def test_a_damaged_fold_is_named(tiny, row, message):
    path = tiny / "dps" / "iris_dps_2.dat"
    path.write_text(f"{path.read_text()}{row}\n")
    with pytest.raises(InputError, match=f"iris_dps_2.dat: {message}"):
        reproduce(tiny, datasets=["iris"])


def test_the_command_prints_each_row_before_the_next_is_measured(
    tiny, capsys, monkeypatch
):
    shown = []

    def watched(*arguments):
        shown.append(capsys.readouterr().out)
        return folds.four_folds(*arguments)

    monkeypatch.setattr(merging, "four_folds", watched)
    command = ["reproduce", "fuzzy-min-max", "--data", str(tiny)]
    assert main([*command, "--datasets", "iris, yeast", "--experiments", "Order"]) == 0
    assert "iris online 0.00 0.00" in " ".join(shown[1].split())
    assert "say nothing about the paper's claims on speed" in shown[1]
    assert "Not run: theta," in capsys.readouterr().out


def test_the_command_as_text_and_as_json(tiny, capsys, monkeypatch):
    monkeypatch.setitem(printed.FLAT_ERRORS, ("iris", "AGGLO-SM"), [[0, 1]])
    command = ["reproduce", "fuzzy-min-max", "--data", str(tiny)]
    names = "theta,adaptive,sigma,agglomerative,pruning,ranks"
    assert main([*command, "--datasets", "iris,yeast", "--experiments", names]) == 0
    words = " ".join(capsys.readouterr().out.split())
    assert "iris boxes 6 2 2 2 2 2 2 2 published 85.9 35.1" in words
    assert "yeast boxes 6 2 2 2 2 2 2 2 published - -" in words
    assert "AGGLO-2 longest 2/0.0 2/0.0 2/0.0 4/0.0 6/0.0" in words
    assert "published error up to σ = 0.74: 0.0 to 50.0" in words
    assert "online 4.0 2.0 0.00 0.00" in words
    assert "Eq. (8): F = 0.0000, against F(4, 4) = 6.3882" in words
    assert "The best rank is a tie: online, AGGLO-2, FMNN, EFMNN, KNEFMNN." in words
    assert "undecided KNEFMNN errs least" in words
    assert "recurs The networks do not differ significantly" in words
    assert (
        main([*command, "--datasets", "iris", "--experiments", "theta", "--json"]) == 0
    )
    report = json.loads(capsys.readouterr().out)
    assert report["results"]["theta"][0]["outcomes"]["0.07"]["boxes"] == 4
    assert main([*command, "--full"]) == 2
    assert "wine_dps_1.dat is missing" in capsys.readouterr().err


@pytest.mark.needs("sklearn")
def test_the_comparison_with_scikit_learn(tiny, capsys, monkeypatch):
    from reference.experiments.fuzzy_min_max import baselines

    grid_sizes = []

    def on_one_setting(method, *arguments):
        grid_sizes.extend(map(len, method.grid.values()))
        grid = {name: values[:1] for name, values in method.grid.items()}
        return tuning.tuned(replace(method, grid=grid), *arguments)

    monkeypatch.setattr(baselines, "tuned", on_one_setting)
    command = ["reproduce", "fuzzy-min-max", "--data", str(tiny), "--datasets"]
    command += ["iris,yeast", "--results", str(tiny / "results.csv")]
    assert main([*command, "--experiments", "classifiers,ranks"]) == 0
    assert "FMNN" not in (tiny / "results.csv").read_text()
    words = " ".join(capsys.readouterr().out.split())
    assert grid_sizes == [28, 11, 10, 29] * 2
    assert "k-NN - 0.00" in words
    assert "Table XI. Holm against AGGLO-2" in words
    assert "Table XII. Holm against online" in words


@pytest.mark.needs("matplotlib")
def test_the_figures_have_the_published_points_on_top(tiny, monkeypatch):
    from reference.experiments.fuzzy_min_max.pictures import figures

    monkeypatch.setitem(printed.FLAT_ERRORS, ("iris", "AGGLO-2"), [[0, 1], [1]])
    names = study.EXPERIMENTS[:-2]
    drawn = dict(figures(reproduce(tiny, experiments=names, datasets="iris")))
    assert {"theta-ranks", "adaptive", "order", "networks", "pruning"} < drawn.keys()
    title = drawn["theta-ranks"].axes[0].get_title(loc="left")
    assert title.startswith("Our run of Figure 5")
    measured, published = drawn["theta-iris-boxes"].axes[0].lines
    assert [measured.get_ydata()[k] for k in (5, 6, 12)] == [6, 4, 2]
    assert list(published.get_xydata()[0]) == [0.06, 85.9]
    lines = drawn["sigma-iris-AGGLO-2-errors"].axes[0].lines
    (published,) = [line for line in lines if "published" in line.get_label()]
    assert set(published.get_ydata()) == {50}  # one wrong of the two rows tested
    assert max(published.get_xdata()) <= 0.74
