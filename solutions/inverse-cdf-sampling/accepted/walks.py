def sample_categorical(weights, uniforms):
    chosen = []
    for u in uniforms:
        left, index = u * sum(weights), 0
        while left >= weights[index]:
            left -= weights[index]
            index += 1
        chosen.append(index)
    return chosen
