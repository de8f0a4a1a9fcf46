import pandas as pd


def latest_records(records):
    best = {}
    for at, (customer, time) in enumerate(zip(records.customer, records.updated, strict=True)):
        rank = pd.Timestamp.min if pd.isna(time) else time, at
        best[customer] = max(rank, best.get(customer, rank))
    return records.iloc[[at for _, at in best.values()]]
