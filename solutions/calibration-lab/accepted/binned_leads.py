import numpy as np


def leads(logits):
    second, first = np.sort(logits, axis=1)[:, -2:].T[:, :, None]
    return logits - np.where(logits == first, second, first)


def calibrate(logits, labels, test_logits):
    known, hits = leads(logits).ravel(), np.eye(logits.shape[1])[labels].ravel()
    bins = np.array_split(np.argsort(known), 25)
    centres = [known[rows].mean() for rows in bins]
    rates = [(hits[rows].sum() + 0.5) / (len(rows) + 1) for rows in bins]
    p = np.interp(leads(test_logits), centres, rates)
    return p / p.sum(axis=1, keepdims=True)
