def walk_forward_splits(days, folds, test_days, embargo, train_days):
    ages = [max(days) - day for day in days]
    splits = []
    for fold in range(folds):
        train, test = [], []
        for row, age in enumerate(ages):
            before = age - (fold + 1) * test_days - embargo
            if age // test_days == fold:
                test.append(row)
            elif before >= 0 and (train_days is None or before < train_days):
                train.append(row)
        if train and test:
            splits.insert(0, (train, test))
    return splits
