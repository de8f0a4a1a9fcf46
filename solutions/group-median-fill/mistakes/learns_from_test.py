"""The regions' medians come from `test`, which leaks. Learn them from `train`."""


def fill_incomes(train, test):
    medians = test.income.groupby(test.region.astype(object)).median()
    guesses = test.region.astype(object).map(medians).astype(float).fillna(train.income.median())
    return test.assign(income=test.income.fillna(guesses))
