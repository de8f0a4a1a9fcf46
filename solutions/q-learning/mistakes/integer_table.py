"""Your updates lose their fractions when the table holds integers."""


def q_learning(q, experience, alpha, gamma):
    table = q.copy()
    for state, action, reward, next_state, done in experience:
        target = reward if done else reward + gamma * table[next_state].max()
        table[state, action] += alpha * (target - table[state, action])
    return table
