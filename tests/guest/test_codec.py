import contextlib
import random
import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from judge.engine.outcome import read_reply
from judge.guest.codec import CodecError, Opaque, decode, encode
from judge.guest.protocol import Call, is_a, pack, unpack_request
from judge.sandbox import Stopped

KEYS = st.none() | st.booleans() | st.integers() | st.text(st.characters()) | st.binary(max_size=4)
VALUES = st.recursive(
    KEYS | st.floats() | st.complex_numbers() | st.lists(st.floats()) | st.lists(st.integers()),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.tuples(inner, inner)
        | st.dictionaries(KEYS | st.tuples(KEYS), inner, max_size=3)
    ),
    max_leaves=10,
)


@given(VALUES)
def test_round_trip_keeps_types_and_values(value):
    assert repr(decode(encode(value))) == repr(value)


@given(VALUES)
def test_a_request_arrives_whole_whichever_way_it_goes(value):
    call = Call("f", [value], {}, None, {"key": value})
    assert is_a(Call, pack(call)) and repr(unpack_request(pack(call))) == repr(call)


def test_a_request_shares_no_list_and_keeps_its_arrays():
    row = [1.5]
    first, second = unpack_request(pack(Call("f", [row, row], {}, None, {}))).arguments
    assert first == second and first is not second
    (nested,) = unpack_request(pack(Call("f", [{"a": [np.arange(3)]}], {}, None, {}))).arguments
    assert nested["a"][0].tolist() == [0, 1, 2]


def test_the_judge_never_reads_a_guests_bytes_as_a_request():
    with pytest.raises(Stopped):
        read_reply(pack(Call("f", [], {}, None, {})))


@given(st.sets(KEYS) | st.frozensets(KEYS))
def test_sets_stay_sets(value):
    back = decode(encode(value))
    assert (type(back), back) == (type(value), value)


@given(
    arrays.arrays(
        arrays.integer_dtypes() | arrays.floating_dtypes() | arrays.boolean_dtypes(),
        arrays.array_shapes(min_dims=0, min_side=0, max_side=3),
    )
)
def test_an_array_arrives_as_its_lists(array):
    assert repr(decode(encode(array.T))) == repr(array.T.tolist())


def test_an_object_equals_nothing():
    class Agreeable:
        def __eq__(self, other):
            return True

    back = decode(encode(Agreeable()))
    assert isinstance(back, Opaque)
    assert back != 1


def test_damaged_replies_raise_only_the_expected_errors():
    rng = random.Random(0)
    seeds = [
        encode(
            ("value", [1, 2.5, "x", {(1,): {2}}, np.eye(2), 10**30, b"b", 1j, object(), [1.0] * 4])
        ),
        encode(("raised", ["ValueError"], "text", [("solution.py", 1, "f")])),
    ]
    refused = 0
    for _ in range(20_000):
        data = bytearray(rng.choice(seeds))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 2)] = rng.choice(
                [rng.randbytes(1), b"\xff", b"\0", *map(str.encode, "ltezmaoID")]
            )
        try:
            read_reply(bytes(data))
        except Stopped:
            refused += 1
    assert 10_000 < refused < 20_000


@given(st.binary(max_size=40))
def test_what_decodes_can_be_encoded(data):
    with contextlib.suppress(CodecError):
        assert isinstance(encode(decode(data)), bytes)


@pytest.mark.parametrize(
    "data",
    [
        b"l\x01\0\0\0" * 100_000 + b"N",
        b"l\xff\xff\xff\xff",
        b"af8\x02" + struct.pack("<3I", 2**32 - 1, 0, 0),
        b"e" + struct.pack("<I", 5000) + b"".join(encode(n * (2**61 - 1)) for n in range(5000)),
        b"af8\x03" + struct.pack("<4I", 64, 8192, 0, 0),
        encode(1) + b"N",
    ],
    ids=["deep", "long", "empty rows", "colliding keys", "amplified", "trailing bytes"],
)
def test_bombs_are_refused(data):
    with pytest.raises(CodecError):
        decode(data)


@pytest.mark.parametrize("name", ["Fraction", "Decimal", "deque", "map"])
def test_a_class_is_not_taken_for_pythons_own_by_its_name(name):
    assert repr(decode(encode(type(name, (), {})()))) == f"<{name} object>"
    assert list(decode(encode({1: 2}.items()))) == [(1, 2)]
