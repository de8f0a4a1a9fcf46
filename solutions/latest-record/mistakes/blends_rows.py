"""A missing value in the latest row is being filled from an older row. Keep whole rows:
`groupby().last()` and `first()` skip missing values, column by column."""


def latest_records(records):
    ordered = records.sort_values("updated", kind="stable", na_position="first")
    return ordered.groupby("customer", as_index=False).last()
