import math
import re
from collections import Counter


def bins(table):
    return [
        [months // 12 for months in table["tenure"]],
        [float(re.sub("[$,]", "", text)) // 200 for text in table["bill"]],
        [count and min(count, 5) for count in table["tickets"]],
        [text.strip().casefold() for text in table["plan"]],
    ]


def churn_scores(train, y_train, test):
    evidence = []
    for known, new in zip(bins(train), bins(test)):
        counts = Counter(zip(known, y_train.tolist()))
        evidence.append([math.log((counts[x, 1] + 1) / (counts[x, 0] + 1)) for x in new])
    return [sum(row) for row in zip(*evidence)]
