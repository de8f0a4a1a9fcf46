def q_learning(q, experience, alpha, gamma):
    if not experience:
        return q.tolist()
    rows = q_learning(q, experience[:-1], alpha, gamma)
    s, a, reward, following, done = experience[-1]
    best = max(reward + gamma * (not done) * value for value in rows[following])
    rows[s][a] = (1 - alpha) * rows[s][a] + alpha * best
    return rows
