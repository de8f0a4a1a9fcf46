import numpy as np
import pytest
from scipy.linalg import expm
from scipy.special import softmax
from scipy.stats import rankdata


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def attend(torch, heads, Wq, Wk, Wv, Wo, x, memory, **masks):
    """PyTorch's own multi-head attention, with the given weights."""
    width, features = Wk.shape
    layer = torch.nn.MultiheadAttention(
        width, heads, bias=False, kdim=features, vdim=features, batch_first=True
    )
    weights = {"q_proj_weight": Wq, "k_proj_weight": Wk, "v_proj_weight": Wv}
    if features == width:
        weights = {"in_proj_weight": torch.cat([Wq, Wk, Wv])}
    weights["out_proj.weight"] = Wo
    return torch.func.functional_call(layer, weights, (x, memory, memory), masks)[0]


def future(torch, x):
    return torch.nn.Transformer.generate_square_subsequent_mask(x.shape[1], dtype=x.dtype)


def block(torch, heads, x, matrices, norms=None):
    """PyTorch's own layer, with no biases in its projections. No `norms` means plain RMS norms."""
    width, hidden = x.shape[2], len(matrices[2])
    layer = torch.nn.TransformerEncoderLayer(
        width, heads, hidden, 0.0, "gelu", batch_first=True, norm_first=True, bias=False
    )
    for name in ("norm1", "norm2"):
        norm = torch.nn.LayerNorm(width) if norms else torch.nn.RMSNorm(width, 1e-5, False)
        setattr(layer, name, norm)
    names = ["self_attn.in_proj_weight", "self_attn.out_proj.weight"]
    names += ["linear1.weight", "linear2.weight"]
    weights = {name: matrix.double() for name, matrix in zip(names, matrices, strict=True)}
    return torch.func.functional_call(layer, weights | (norms or {}), (x, future(torch, x)))


def test_sinusoidal_positional_encoding(agrees):
    def oracle(positions, width, base):
        speeds = np.logspace(0, -1, width, endpoint=False, base=base)[::2]
        turns = np.exp(1j * np.outer(positions, speeds))
        return np.dstack([turns.imag, turns.real]).reshape(len(positions), -1)[:, :width]

    agrees("sinusoidal-positional-encoding", oracle)


def test_multi_head_attention(agrees, torch):
    def oracle(width, heads, x, causal, **weights):
        mask = future(torch, x) if causal else None
        return attend(torch, heads, **weights, x=x, memory=x, attn_mask=mask)

    agrees("multi-head-attention", oracle, tensors=True)


def test_cross_attention(agrees, torch):
    def oracle(width, memory_width, padding, **inputs):
        return attend(torch, **inputs, key_padding_mask=padding, need_weights=False)

    agrees("cross-attention", oracle, tensors=True)


def test_rotary_position_embeddings(agrees):
    def oracle(x, positions, base, interleaved):
        half = x.shape[2] // 2
        speeds = np.diag(np.logspace(0, -1, half, endpoint=False, base=base))
        quarter_turn = [[0, -1], [1, 0]]
        spin = np.kron(speeds, quarter_turn) if interleaved else np.kron(quarter_turn, speeds)
        return np.einsum("tij,htj->hti", expm(positions[:, None, None] * spin), x)

    agrees("rotary-position-embeddings", oracle)


def test_grouped_query_attention(agrees, torch):
    def oracle(q, k, v, causal):
        attention = torch.nn.functional.scaled_dot_product_attention
        return attention(q, k, v, is_causal=causal, enable_gqa=True)

    agrees("grouped-query-attention", oracle, tensors=True)


def test_sliding_window_attention(agrees, torch):
    def oracle(Q, K, V, window, causal):
        band = torch.ones(len(Q), len(Q)).triu(1 - window).tril(0 if causal else window - 1)
        parts = (torch.tensor(part).double() for part in (Q, K, V))
        return torch.nn.functional.scaled_dot_product_attention(*parts, attn_mask=band.bool())

    agrees("sliding-window-attention", oracle)


def test_linear_attention(agrees, torch):
    def oracle(Q, K, V, eps, causal):
        Q, K = (torch.nn.functional.elu(torch.tensor(part).double()).numpy() + 1 for part in (Q, K))
        weights = np.tril(Q @ K.T) if causal else Q @ K.T
        return weights @ V / (weights.sum(axis=1)[:, None] + eps)

    agrees("linear-attention", oracle)


def test_pre_norm_decoder_block(agrees, torch):
    def oracle(heads, x, Wqkv, Wo, Wup, Wdown, **rest):
        norms = {f"norm{i}.weight": rest[f"gain{i}"] for i in "12"}
        norms |= {f"norm{i}.bias": rest[f"shift{i}"] for i in "12"}
        return block(torch, heads, x, (Wqkv, Wo, Wup, Wdown), norms)

    agrees("pre-norm-decoder-block", oracle, tensors=True)


def test_tiny_gpt(agrees, torch):
    def oracle(width, heads, layers, E, P, tokens, **rest):
        x = E[tokens] + P[: tokens.shape[1]]
        for i in range(layers):
            matrices = [rest[f"{name}{i}"] for name in ("qkv", "proj", "up", "down")]
            x = block(torch, heads, x, matrices)
        return torch.nn.functional.linear(torch.rms_norm(x, [width], eps=1e-5), E)

    agrees("tiny-gpt", oracle, tensors=True)


def test_mixture_of_experts(agrees, torch):
    def oracle(k, R, up, down, x, **sizes):
        logits = x @ R.T
        ranks = torch.tensor(rankdata(-logits.detach().numpy(), "ordinal", axis=2))
        gates = logits.masked_fill(ranks > k, -torch.inf).softmax(2)
        outputs = [
            torch.nn.functional.silu(x @ a) @ b for a, b in zip(up.double(), down, strict=True)
        ]
        return (torch.stack(outputs, 2) * gates[..., None]).sum(2)

    agrees("mixture-of-experts", oracle, tensors=True)


def test_expert_load_balancing_loss(agrees):
    def oracle(logits, k, mask):
        sent = rankdata(-logits, "ordinal", axis=2) <= k
        f, P = (np.tensordot(mask, each) / mask.sum() for each in (sent, softmax(logits, axis=2)))
        return logits.shape[2] * f @ P / k

    agrees("expert-load-balancing-loss", oracle, where=lambda mask, **_: mask.any())
