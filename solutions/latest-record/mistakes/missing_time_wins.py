"""A row with no time is beating rows that have one. Where does your sort put missing values?"""


def latest_records(records):
    ordered = records.sort_values("updated", kind="stable", na_position="last")
    return ordered.drop_duplicates("customer", keep="last")
