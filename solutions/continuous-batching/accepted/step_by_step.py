from collections import deque


def schedule(requests, max_batch, capacity):
    queue = deque(
        sorted((a, i, p + n, n) for i, (a, p, n) in enumerate(requests) if p + n <= capacity)
    )
    starts, batch, step = {}, [], 0
    while queue:
        if not batch:
            step = max(step, queue[0][0])
        while queue and queue[0][0] <= step and len(batch) < max_batch:
            if queue[0][2] > capacity - sum(size for size, _ in batch):
                break
            _, index, size, left = queue.popleft()
            starts[index] = step
            batch.append((size, left))
        batch = [(size, left - 1) for size, left in batch if left > 1]
        step += 1
    return [starts.get(index, -1) for index in range(len(requests))]
