"""Programs and pickles made for a release keep working."""

import base64
import json
import pickle
from pathlib import Path

import pytest

from tests.released import interface
from tests.released.estimators import answers

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/names.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
needs_sklearn = pytest.mark.needs("sklearn")


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_text())


def test_the_first_release_is_recorded():
    assert "3a4c221" in [release.name for release in RELEASES]


@each_release
@pytest.mark.parametrize("extras", [False, pytest.param(True, marks=needs_sklearn)])
def test_every_name_takes_the_calls_that_it_took(release, extras):
    lost = {
        path: interface.lost_members(members, interface.describe(path))
        for path, members in recorded(release, "names").items()
        if path.startswith(interface.WITH_EXTRAS) == extras
    }
    assert lost
    assert {path: members for path, members in lost.items() if members} == {}


@each_release
def test_every_command_takes_the_flags_and_choices_that_it_took(release):
    now = interface.commands()
    lost = {
        words: interface.lost_flags(flags, now.get(words))
        for words, flags in recorded(release, "commands").items()
    }
    assert {words: flags for words, flags in lost.items() if flags} == {}


@pytest.mark.parametrize("moment", ["before", "after"])
@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(
            saved,
            id=f"{release.name}-{name}",
            marks=[needs_sklearn] * (name == "ScikitClassifier"),
        )
        for release in RELEASES
        for name, saved in recorded(release, "pickles").items()
    ],
)
def test_a_pickle_made_before_or_after_a_prediction_answers_the_same(saved, moment):
    estimator = pickle.loads(base64.b64decode(saved[moment]))
    assert answers(estimator) == saved["answers"]


@pytest.mark.parametrize(
    ("now", "is_break"),
    [
        (["x", "k=1", "*seed=0"], False),
        (["x", "k=1", "seed=0", "*more=None"], False),
        (["x", "k=1", "*seed=0", "*more"], True),
        (["x", "more=2", "k=1", "*seed=0"], True),
        (["x", "*k=1", "*seed=0"], True),
        (["x", "k=2", "*seed=0"], True),
        (["y", "k=1", "*seed=0"], True),
        (["x", "k=1"], True),
    ],
)
def test_which_changes_of_a_signature_are_breaks(now, is_break):
    released = {"()": ["x", "k=1", "*seed=0"]}
    assert bool(interface.lost_members(released, {"()": now})) == is_break


@pytest.mark.parametrize(
    ("now", "is_break"),
    [("*max_rows=100", False), ("*max_rows=9", True), ("*max_pairs=100", True)],
)
def test_a_limit_may_rise_but_not_fall(now, is_break):
    lost = interface.lost_members({"()": ["*max_rows=50"]}, {"()": [now]})
    assert bool(lost) == is_break


def test_which_changes_of_a_command_are_breaks():
    flag = {"values": None, "default": "None", "required": False, "choices": ["a", "b"]}

    def lost(**flags):
        return interface.lost_flags({"old": flag}, flags)

    assert lost(old=flag | {"choices": ["a", "b", "c"]}, new=flag) == []
    assert lost(old=flag, new=flag | {"required": True}) == ["new"]
    assert lost(new=flag) == ["old"]
    for change in {"choices": ["a"]}, {"default": "'a'"}, {"required": True}:
        assert lost(old=flag | change) == ["old"]
