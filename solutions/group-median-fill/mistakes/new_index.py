"""The values are right, but the index of `test` has been replaced, as `merge` and `reset_index`
do."""


def fill_incomes(train, test):
    medians = train.income.groupby(train.region.astype(object)).median()
    guesses = test.region.astype(object).map(medians).astype(float).fillna(train.income.median())
    return test.assign(income=test.income.fillna(guesses)).reset_index(drop=True)
