def cheapest_threshold(labels, scores, alarm_cost, miss_cost):
    def rank(threshold):
        flags = [threshold is not None and score >= threshold for score in scores.tolist()]
        errors = [flag for flag, label in zip(flags, labels.tolist()) if flag != label]
        return sum(alarm_cost if flag else miss_cost for flag in errors), sum(flags)

    best = min([*scores.tolist(), None], key=rank)
    return best, rank(best)[0]
