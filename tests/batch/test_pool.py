import os
import time
from functools import partial
from itertools import count, islice

from judge.batch.pool import Pool

POOL = Pool(workers=2, unconfined=True)


def job(function):
    return partial(_give, function)


def _give(function, _sandbox):
    return function


def pause(item):
    time.sleep(item)
    return os.getpid()


def test_results_come_in_order_and_each_is_told_once():
    told = []
    results = POOL.map(job(str), range(3000), lambda *pair: told.append(pair))
    assert list(results) == list(map(str, range(3000)))
    assert sorted(told) == [(number, str(number)) for number in range(3000)]


def test_slow_neighbours_among_light_items_are_shared_out():
    items = [0] * 300 + [0.2] * 4
    workers = list(POOL.map(job(pause), items))
    assert len(workers) == len(items)
    assert len(set(workers[300:])) == 2


def test_endless_items_are_read_only_a_bounded_way_ahead():
    items = count()
    results = POOL.map(job(abs), items)
    assert list(islice(results, 5)) == [0, 1, 2, 3, 4]
    results.close()
    assert next(items) < 3000
