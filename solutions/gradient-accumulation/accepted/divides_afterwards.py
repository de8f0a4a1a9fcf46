def accumulate_step(model, optimizer, micro_batches):
    model.zero_grad()
    losses = []
    for x, targets in micro_batches:
        real = targets >= 0
        if real.any():
            each = -model(x[real]).log_softmax(1).gather(1, targets[real, None])
            each.sum().backward()
            losses += each.flatten().tolist()
    for parameter in model.parameters():
        parameter.grad /= len(losses)
    optimizer.step()
    return sum(losses) / len(losses)
