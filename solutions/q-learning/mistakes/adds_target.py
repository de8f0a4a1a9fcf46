"""You add a share of the target itself. The entry should move by a share of its error."""


def q_learning(q, experience, alpha, gamma):
    table = q.astype(float)
    for state, action, reward, next_state, done in experience:
        target = reward if done else reward + gamma * table[next_state].max()
        table[state, action] += alpha * target
    return table
