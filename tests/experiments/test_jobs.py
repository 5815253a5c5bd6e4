import threading
from concurrent.futures import ThreadPoolExecutor

from reference.experiments.jobs import MOST_PENDING, as_they_finish


def test_a_finished_job_does_not_wait_behind_a_slower_one():
    second_was_seen = threading.Event()

    def job(number):
        return number == 2 or second_was_seen.wait(timeout=60)

    with ThreadPoolExecutor(2) as executor:
        finished = as_they_finish(job, [1, 2], executor)
        assert next(finished) == (2, True)
        second_was_seen.set()
        assert list(finished) == [(1, True)]


def test_more_jobs_than_may_be_pending_are_each_run_once():
    jobs = range(2 * MOST_PENDING + 1)
    with ThreadPoolExecutor(2) as executor:
        assert sorted(as_they_finish(str, jobs, executor)) == [
            (j, str(j)) for j in jobs
        ]
