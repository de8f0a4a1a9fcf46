import binascii
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

import numpy as np
from scipy.stats import binned_statistic, rankdata
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.metrics import ndcg_score, recall_score


def test_tf_idf(agrees):
    def oracle(documents):
        vectorizer = TfidfVectorizer(token_pattern=r"\S+")
        matrix = vectorizer.fit_transform(documents).toarray()
        return vectorizer.get_feature_names_out().tolist(), matrix

    agrees("tf-idf", oracle)


def test_bm25(agrees):
    def oracle(documents, query, k1, b):
        k1, b, n = Decimal(k1), Decimal(b), Decimal(len(documents))

        def share(word, words):
            containing = sum(word in other for other in documents)
            weight = (2 * n + 2).ln() - Decimal(2 * containing + 1).ln()
            relative = len(words) * n / sum(map(len, documents))
            return weight * (k1 + 1) / (1 + k1 * (1 - b + b * relative) / words.count(word))

        return [sum(share(word, words) for word in query if word in words) for words in documents]

    agrees("bm25", oracle)


def test_recall_and_mrr(agrees):
    def oracle(scores, relevant, k):
        recalls, reciprocals = [], []
        for ranks, wanted in zip(rankdata(-scores, "ordinal", axis=1), relevant, strict=True):
            if wanted:
                recalls.append(recall_score(np.isin(range(len(ranks)), wanted), ranks <= k))
                reciprocals.append(((ranks <= k) / ranks)[wanted].max())
        return np.mean(recalls or 0), np.mean(reciprocals or 0)

    agrees("recall-and-mrr", oracle)


def test_ndcg(agrees):
    agrees(
        "ndcg",
        lambda scores, relevance, k: ndcg_score(np.exp2(relevance) - 1, scores, k=k),
        where=lambda scores, **_: scores.shape[1] > 1,
    )


def test_expected_calibration_error(agrees):
    def oracle(probabilities, labels, bins):
        """SciPy's bins are closed on the left, so the confidences are negated."""
        confidence = probabilities.max(axis=1)
        values = [probabilities.argmax(axis=1) == labels, confidence]
        accuracy, mean = binned_statistic(-confidence, values, "mean", bins, (-1, 0)).statistic
        sizes, _ = np.histogram(-confidence, bins, (-1, 0))
        return np.nansum(sizes * abs(accuracy - mean)) / len(labels)

    agrees("expected-calibration-error", oracle)


def test_minhash_near_duplicates(agrees):
    def oracle(documents, size, hashes, rows):
        def signature(document):
            length = min(size, len(document.split()))
            shingles = CountVectorizer(
                lowercase=False, token_pattern=r"\S+", ngram_range=(length, length)
            ).build_analyzer()
            values = [binascii.crc32(shingle.encode()) for shingle in shingles(document)]
            return [min(pow(a * x + b, 1, 2**61 - 1) for x in values) for a, b in hashes]

        signatures, pairs = list(map(signature, documents)), []
        for i, j in combinations(range(len(documents)), 2):
            same = np.equal(signatures[i], signatures[j])
            if any(band.all() for band in np.split(same, len(hashes) // rows)):
                pairs.append((i, j, Fraction(int(same.sum()), len(same))))
        return signatures, pairs

    agrees("minhash-near-duplicates", oracle)


def test_alternating_least_squares(agrees):
    def oracle(ratings, items, penalty, iterations):
        def fit(features, row):
            seen = np.isfinite(row)
            if not seen.any():
                return np.zeros(features.shape[1])
            return Ridge(penalty, fit_intercept=False).fit(features[seen], row[seen]).coef_

        for _ in range(iterations):
            users = np.array([fit(items, row) for row in ratings])
            items = np.array([fit(users, column) for column in ratings.T])
        return users, items

    agrees("alternating-least-squares", oracle)
