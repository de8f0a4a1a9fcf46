import numpy as np
from scipy import sparse, special
from scipy.spatial import distance


def test_one_hot_encoding(agrees):
    def oracle(labels, num_classes):
        rows = [[int(label == c) for c in range(num_classes)] for label in labels.flat]
        return np.reshape(rows, (*labels.shape, num_classes))

    agrees("one-hot-encoding", oracle)


def test_pad_and_mask(agrees):
    def oracle(tokens, lengths, pad_id, side):
        padded, mask = [], []
        for row in np.split(tokens, np.cumsum(lengths)[:-1]):
            spare = max(lengths) - len(row)
            widths = (spare, 0) if side == "left" else (0, spare)
            padded.append(np.pad(row, widths, constant_values=pad_id))
            mask.append(np.pad(np.ones(len(row), dtype=bool), widths))
        return padded, mask

    agrees("pad-and-mask", oracle)


def test_masked_mean_pooling(agrees):
    def oracle(states, mask):
        hidden = np.broadcast_to(mask[..., None] == 0, states.shape)
        return np.ma.array(states, mask=hidden).mean(axis=1).filled(0)

    agrees("masked-mean-pooling", oracle)


def test_pairwise_cosine_similarity(agrees):
    # SciPy gives NaN for a row of zeros.
    agrees(
        "pairwise-cosine-similarity", lambda A, B: np.nan_to_num(1 - distance.cdist(A, B, "cosine"))
    )


def test_gather_token_log_probs(agrees):
    def oracle(logits, targets):
        result = np.zeros(targets.shape)
        for position, target in np.ndenumerate(targets):
            if target != -100:
                result[position] = special.log_softmax(logits[position].astype(float))[target]
        return result

    agrees("gather-token-log-probs", oracle)


def test_segment_sum(agrees):
    def oracle(values, segment_ids, num_segments):
        # A sparse matrix adds up repeated entries. Its first row collects the id -1.
        rows, columns = np.broadcast_arrays(segment_ids[:, None] + 1, np.arange(values.shape[1]))
        shape = (num_segments + 1, values.shape[1])
        return sparse.coo_array((values.ravel(), (rows.ravel(), columns.ravel())), shape).toarray()[
            1:
        ]

    agrees("segment-sum", oracle)
