"""The rows are right, but `plan` is no longer categorical. Select rows of the table, and do not
rebuild it from plain values."""


def latest_records(records):
    ordered = records.sort_values("updated", kind="stable", na_position="first")
    return ordered.drop_duplicates("customer", keep="last").astype({"plan": object})
