def latest_records(records):
    ordered = records.sort_values("updated", kind="stable", na_position="first")
    return ordered.drop_duplicates("customer", keep="last")
