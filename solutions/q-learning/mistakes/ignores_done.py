"""You add the next state's value even after the episode has ended."""


def q_learning(q, experience, alpha, gamma):
    table = q.astype(float)
    for state, action, reward, next_state, done in experience:
        target = reward + gamma * table[next_state].max()
        table[state, action] += alpha * (target - table[state, action])
    return table
