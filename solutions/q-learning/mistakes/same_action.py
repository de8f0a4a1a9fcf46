"""Your target repeats the same action in the next state. It should take the best one there."""


def q_learning(q, experience, alpha, gamma):
    table = q.astype(float)
    for state, action, reward, next_state, done in experience:
        target = reward if done else reward + gamma * table[next_state, action]
        table[state, action] += alpha * (target - table[state, action])
    return table
