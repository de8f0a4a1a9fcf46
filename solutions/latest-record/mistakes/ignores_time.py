"""Each customer's lowest row is kept, whatever its time. The table is not sorted by `updated`."""


def latest_records(records):
    return records.drop_duplicates("customer", keep="last")
