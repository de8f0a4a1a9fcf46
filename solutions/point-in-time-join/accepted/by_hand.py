import math


def join_features(labels, features, max_age_hours):
    known = list(features.itertuples(index=False))

    def score(user, time):
        ages = [((time - at).total_seconds(), value) for who, at, value in known if who == user]
        usable = [pair for pair in ages if 0 < pair[0] <= 3600 * max_age_hours]
        return min(usable)[1] if usable else math.nan

    return labels.assign(score=list(map(score, labels.user, labels.time)))
