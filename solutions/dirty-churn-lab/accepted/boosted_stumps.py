import numpy as np


def clean(table):
    tenure = np.array(table["tenure"], dtype=float)
    bill = [text.strip("$").replace(",", "") for text in table["bill"]]
    plan = np.array([text.strip().lower() for text in table["plan"]])
    columns = [
        np.where(tenure == -999, np.nan, tenure),
        np.array(bill, dtype=float),
        np.array(table["tickets"], dtype=float),
        plan == "monthly",
        plan == "yearly",
    ]
    return np.column_stack(columns)


def churn_scores(train, y_train, test):
    train, test = clean(train), clean(test)
    medians = np.nanmedian(train, axis=0)
    train, test = (np.where(np.isnan(X), medians, X) for X in (train, test))
    cuts = np.quantile(train, np.linspace(0.1, 0.9, 7), axis=0)
    stumps, answers = (
        np.where(X[:, None] > cuts, 1.0, -1.0).reshape(len(X), -1) for X in (train, test)
    )
    stumps = np.column_stack([stumps, np.ones(len(train))]) * (2 * y_train - 1)[:, None]
    votes, weights = np.zeros(stumps.shape[1]), np.ones(len(train))
    for _ in range(60):
        edges = weights @ stumps / weights.sum()
        best = np.abs(edges).argmax()
        vote = np.arctanh(edges[best])
        votes[best] += vote
        weights *= np.exp(-vote * stumps[:, best])
    return answers @ votes[:-1]
