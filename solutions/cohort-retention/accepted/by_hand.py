import pandas as pd


def weekly_retention(users, activity, weeks):
    def monday(time):
        return time.toordinal() - time.weekday()

    cohorts, rows = {}, []
    for user, time in zip(users.user, users.signed_up, strict=True):
        cohorts.setdefault(monday(time), []).append(user)
    seen = set(zip(activity.user, map(monday, activity.time), strict=True))
    for day, members in sorted(cohorts.items()):
        for week in range(weeks):
            active = sum((user, day + 7 * week) in seen for user in members)
            rows.append([pd.Timestamp.fromordinal(day), week, active / len(members)])
    return pd.DataFrame(rows, columns=["cohort", "week", "retention"])
