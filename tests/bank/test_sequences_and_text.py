import math
from fractions import Fraction
from functools import cache

import numpy as np
import pytest


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def loaded(torch, layer, *weights):
    """Give a recurrent layer its weights: input, state, input's bias, state's bias."""
    layer.double().load_state_dict(
        dict(zip(layer.state_dict(), map(torch.tensor, weights), strict=True))
    )
    return layer


def leaves(torch, *arrays):
    return [torch.tensor(array).double().requires_grad_() for array in arrays]


def test_edit_distance(agrees):
    def oracle(source, target, insert_cost, delete_cost, replace_cost):
        @cache
        def saved(i, j):
            """The most that pairing characters saves on deleting all and inserting all."""
            if i == len(source) or j == len(target):
                return 0
            gain = insert_cost + delete_cost - replace_cost * (source[i] != target[j])
            return max(saved(i + 1, j), saved(i, j + 1), gain + saved(i + 1, j + 1))

        return len(source) * delete_cost + len(target) * insert_cost - saved(0, 0)

    agrees("edit-distance", oracle)


def test_bleu_score(agrees):
    def grams(text, n):
        words = text.split()
        return [words[end - n : end] for end in range(n, len(words) + 1)]

    def oracle(candidate, references, max_n):
        product, length = Fraction(1), len(candidate.split())
        if length < max_n:
            return 0
        for n in range(1, max_n + 1):
            own = grams(candidate, n)
            limits = [max(grams(text, n).count(gram) for text in references) for gram in own]
            shares = [
                min(1, Fraction(limit, own.count(gram)))
                for gram, limit in zip(own, limits, strict=True)
            ]
            product *= Fraction(sum(shares), len(own))
        closest = min(
            (len(text.split()) for text in references), key=lambda r: abs(r - length + 0.25)
        )
        return product ** (1 / max_n) * math.exp(min(0, 1 - closest / length))

    agrees("bleu-score", oracle)


def test_skip_gram_negative_sampling(agrees, torch):
    def oracle(in_vectors, out_vectors, centre, context, negatives, lr):
        tables = leaves(torch, in_vectors, out_vectors)
        scores = tables[1][[context, *negatives]] @ tables[0][centre]
        labels = torch.eye(len(scores)).double()[0]
        loss = torch.nn.BCEWithLogitsLoss(reduction="sum")(scores, labels)
        loss.backward()
        return loss.item(), *((table - lr * table.grad).tolist() for table in tables)

    agrees("skip-gram-negative-sampling", oracle)


def test_rnn_forward(agrees, torch):
    def oracle(x, lengths, h0, W_x, W_h, b):
        rnn, packing = (
            loaded(torch, torch.nn.RNN(*W_x.shape), W_x.T, W_h.T, b, 0 * b),
            torch.nn.utils.rnn,
        )
        x, h0 = leaves(torch, x, h0[None])
        packed, final = rnn(packing.pack_padded_sequence(x, lengths, True, False), h0)
        outputs, _ = packing.pad_packed_sequence(packed, True, total_length=x.shape[1])
        return outputs.tolist(), final[0].tolist()

    agrees("rnn-forward", oracle)


def test_gru_cell(agrees, torch):
    def oracle(x, h, W_x, W_h, b_x, b_h):
        cell = loaded(torch, torch.nn.GRUCell(x.shape[1], h.shape[1]), W_x, W_h, b_x, b_h)
        return cell(*leaves(torch, x, h)).tolist()

    agrees("gru-cell", oracle)


def test_lstm_cell(agrees, torch):
    def oracle(input_size, hidden_size, weight_ih, weight_hh, bias, x, h, c):
        cell = torch.nn.LSTMCell(input_size, hidden_size)
        loaded(torch, cell, weight_ih, weight_hh, bias, 0 * bias)
        x, h, c = leaves(torch, x, h, c)
        new_h, new_c = cell(x, (h, c))
        (new_h + new_c).backward(torch.tensor(np.cos(np.arange(h.numel()))).view_as(h))
        results = {
            "new_h": new_h,
            "new_c": new_c,
            "h.grad": h.grad,
            "c.grad": c.grad,
            "bias.grad": cell.bias_ih.grad,
        }
        return {name: value.tolist() for name, value in results.items()}

    agrees("lstm-cell", oracle)


def test_backpropagation_through_time(agrees, torch):
    def oracle(x, targets, h0, W_x, W_h, b):
        rnn = loaded(torch, torch.nn.RNN(*W_x.shape), W_x.T, W_h.T, b, 0 * b)
        x, targets, h0 = leaves(torch, x, targets, h0)
        ((rnn(x, h0[None])[0] - targets).square().sum() / 2).backward()
        gradients = rnn.weight_ih_l0.grad.T, rnn.weight_hh_l0.grad.T, rnn.bias_ih_l0.grad, h0.grad
        return [each.tolist() for each in gradients]

    agrees("backpropagation-through-time", oracle)
