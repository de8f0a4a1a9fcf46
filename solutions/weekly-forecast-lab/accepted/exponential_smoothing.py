def forecast(sales, promotions):
    relative, past = sales / sales.mean(axis=1, keepdims=True), promotions[:, :-7] == 1
    lifts = (relative[past].mean() / relative[~past].mean()) ** promotions
    plain = sales / lifts[:, :-7]
    weeks = plain.reshape(len(sales), -1, 7)
    season = (weeks / weeks.mean(axis=2, keepdims=True)).mean(axis=1)
    level = weeks[:, 0].mean(axis=1)
    for day, values in enumerate(plain.T):
        level += 0.12 * (values / season[:, day % 7] - level)
    return level[:, None] * season * lifts[:, -7:]
