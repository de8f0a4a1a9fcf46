from fractions import Fraction
from itertools import accumulate

import numpy as np
import pytest
from scipy.special import logsumexp, softmax

from judge import Judge, Solution

WHOLE_MATRIX = """
import numpy as np

def flash_attention(Q, K, V, tile, causal):
    scores = Q @ K.T / np.sqrt(Q.shape[1])
    if causal:
        scores[~np.tri(*scores.shape, dtype=bool)] = -np.inf
    lse = np.logaddexp.reduce(scores, axis=1)
    return np.exp(scores - lse[:, None]) @ V, lse
"""


def plain_attention(Q, K, V, tile, causal):
    scores = Q @ K.T / Q.shape[1] ** 0.5
    if causal:
        scores[np.triu_indices(len(Q), 1, len(K))] = -np.inf
    return softmax(scores, axis=1) @ V, logsumexp(scores, axis=1)


def test_transformer_counts(agrees):
    torch = pytest.importorskip("torch")
    from torch.utils.flop_counter import FlopCounterMode

    def oracle(vocab, width, layers, heads, kv_heads, hidden, tied, context, value_bytes):
        """Run one block and the output on tensors that have only shapes."""
        nn, d = torch.nn, width // heads
        with torch.device("meta"):
            sizes = [(width, n) for n in (width, width, kv_heads * d, kv_heads * d, hidden, hidden)]
            linears = [nn.Linear(*size, bias=False) for size in [*sizes, (hidden, width)]]
            block = nn.ModuleList([*linears, nn.RMSNorm(width), nn.RMSNorm(width)])
            table, head = nn.Embedding(vocab, width), nn.Linear(width, vocab, bias=False)
            head.weight = table.weight if tied else head.weight
            ends = nn.ModuleList([table, nn.RMSNorm(width), head])
            cache = torch.empty(2, 1, kv_heads, context, d)
            with FlopCounterMode(display=False) as in_block:
                for linear in linears:
                    linear(torch.empty(1, linear.in_features))
                query = torch.empty(1, heads, 1, d)
                nn.functional.scaled_dot_product_attention(query, *cache, enable_gqa=True)
            with FlopCounterMode(display=False) as in_head:
                head(torch.empty(1, width))
        inner, outer = (sum(p.numel() for p in part.parameters()) for part in (block, ends))
        return {
            "parameters": layers * inner + outer,
            "flops": layers * in_block.get_total_flops() + in_head.get_total_flops(),
            "cache_bytes": layers * cache.numel() * value_bytes,
        }

    agrees("transformer-counts", oracle)


def test_kv_cache_attention(agrees):
    torch = pytest.importorskip("torch")

    def oracle(width, heads, Wqkv, Wo, x, past_keys, past_values):
        q, k, v = (x @ Wqkv.T).unflatten(2, (3 * heads, -1)).transpose(1, 2).chunk(3, 1)
        if past_keys is not None:
            k, v = torch.cat([past_keys, k], 2), torch.cat([past_values, v], 2)
        # Attend over the whole sequence, with stand-ins for the past queries.
        padded = torch.nn.functional.pad(q, (0, 0, k.shape[2] - q.shape[2], 0))
        whole = torch.nn.functional.scaled_dot_product_attention(padded, k, v, is_causal=True)
        output = whole.transpose(1, 2).flatten(2)[:, -x.shape[1] :] @ Wo.T
        return {"output": output, "keys": k, "values": v}

    agrees("kv-cache-attention", oracle, tensors=True)


def test_online_softmax(agrees):
    def oracle(maximum, total, block):
        scores, counts = np.c_[maximum, block], np.c_[total, np.ones(block.shape)]
        highest = scores.max(axis=1)
        return highest, np.exp(logsumexp(scores - highest[:, None], axis=1, b=counts))

    def has_scores(maximum, total, block):
        return np.isfinite(np.c_[maximum, block]).any(axis=1).all()

    agrees("online-softmax", oracle, where=has_scores)


def test_flash_attention(agrees):
    agrees("flash-attention", plain_attention)


def test_only_the_measured_cases_of_flash_attention_need_tiles():
    with Judge() as judge:
        cases = judge.load("flash-attention").cases
        report = judge.run("flash-attention", Solution(WHOLE_MATRIX))
    large, _ = (case for case in cases if case.script)
    assert (report.verdict, report.passed) == ("memory_limit", len(cases) - 2)
    t = np.arange(4000)[:, None]
    Q, K, V = np.sin(t * [1, 2]), np.cos(t * [3, 2]), np.sin(t * [2, 0.001])
    for row, i in enumerate(range(0, 4000, 571)):
        plain = plain_attention(Q[i : i + 1], K[: i + 1], V[: i + 1], 32, False)
        for name, (value,) in zip(("output", "lse"), plain, strict=True):
            np.testing.assert_allclose(large.output[name][row], value, atol=1e-9)


def test_int8_quantisation(agrees):
    torch = pytest.importorskip("torch")

    def oracle(weights, axis):
        channels = torch.tensor(weights).double().movedim(axis, 0)
        scales = channels.reshape(len(channels), -1).norm(torch.inf, 1) / 127
        scales[scales == 0] = 1
        codes = [
            torch.fake_quantize_per_tensor_affine(channel / scale, 1.0, 0, -127, 127)
            for channel, scale in zip(channels, scales, strict=True)
        ]
        restored = [code * scale for code, scale in zip(codes, scales, strict=True)]
        return torch.stack(codes, axis), scales, torch.stack(restored, axis)

    agrees("int8-quantisation", oracle)


def test_speculative_decoding(agrees):
    exact = np.vectorize(lambda number: Fraction(str(number)), otypes=[object])

    def oracle(draft, q, p, uniforms, last):
        q, p, uniforms, kept = exact(q), exact(p), exact(uniforms), []
        weights = p[-1]
        for token, small, large, uniform in zip(draft, q, p, uniforms, strict=False):
            if not uniform < large[token] / small[token]:
                weights = [max(gap, 0) for gap in large - small]
                break
            kept.append(token)
        point = Fraction(str(last)) * sum(weights)
        return [*kept, sum(total <= point for total in accumulate(weights))]

    agrees("speculative-decoding", oracle)


def test_continuous_batching(agrees):
    def oracle(requests, max_batch, capacity):
        """Book each request at the first step whose load leaves room."""
        starts, load, step = [-1] * len(requests), {}, 0
        for i in np.argsort([arrival for arrival, _, _ in requests], kind="stable"):
            arrival, prompt, new = requests[i]
            if prompt + new <= capacity:
                step = max(step, arrival)
                while (
                    len(held := load.get(step, [])) >= max_batch
                    or sum(held) + prompt + new > capacity
                ):
                    step += 1
                starts[i] = step
                for busy in range(step, step + new):
                    load.setdefault(busy, []).append(prompt + new)
        return starts

    agrees("continuous-batching", oracle)


def test_ring_all_reduce(agrees):
    def oracle(buffers, steps):
        """Every worker sends at once, and the whole run must end with the plain sum."""
        count, length = buffers.shape
        chunk_of = np.sort(np.arange(length) % count)
        states = [(buffers, np.zeros(count, int))]
        for step in range(2 * (count - 1)):
            state, sent = states[-1]
            leaving = chunk_of == (np.arange(count)[:, None] - step) % count
            arrived = np.roll(state, 1, axis=0) + state * (step < count - 1)
            state = np.where(np.roll(leaving, 1, axis=0), arrived, state)
            states.append((state, sent + leaving.sum(axis=1)))
        assert np.allclose(states[-1][0], buffers.sum(axis=0))
        return states[steps]

    agrees("ring-all-reduce", oracle)
