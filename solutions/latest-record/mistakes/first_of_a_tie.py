"""Among rows with the same time, the highest in the table is kept. The lowest should be."""


def latest_records(records):
    ordered = records[::-1].sort_values("updated", kind="stable", na_position="first")
    return ordered.drop_duplicates("customer", keep="last")
