from functools import partial
from itertools import count, islice

from judge.batch.pool import Pool

POOL = Pool(workers=2, unconfined=True)


def job(function):
    """A spawned worker cannot import this file, so a job is made of built-ins alone."""
    return partial(next, iter([function]))


def test_results_come_in_order_and_each_is_told_once():
    told = []
    results = POOL.map(job(str), range(3000), lambda *pair: told.append(pair))
    assert list(results) == list(map(str, range(3000)))
    assert sorted(told) == [(number, str(number)) for number in range(3000)]


def test_slow_neighbours_among_light_items_are_shared_out(tmp_path):
    meets = f"""if True:
        import os, time
        time.sleep(0.1)
        os.makedirs(os.path.join({str(tmp_path)!r}, str(os.getpid())), exist_ok=True)
        deadline = time.monotonic() + 5
        while WAITS and len(os.listdir({str(tmp_path)!r})) < 2 and time.monotonic() < deadline:
            time.sleep(0.01)
    """
    slow = [meets.replace("WAITS", str(number > 0)) for number in range(4)]
    assert len(list(POOL.map(job(exec), ["pass"] * 300 + slow))) == 304
    assert len(list(tmp_path.iterdir())) == 2


def test_endless_items_are_read_only_a_bounded_way_ahead():
    items = count()
    results = POOL.map(job(abs), items)
    assert list(islice(results, 5)) == [0, 1, 2, 3, 4]
    results.close()
    assert next(items) < 3000
