import heapq


def schedule(requests, max_batch, capacity):
    starts = [-1] * len(requests)
    running, now = [], 0
    for index, (arrival, prompt, new) in sorted(enumerate(requests), key=lambda item: item[1][0]):
        need = prompt + new
        if need > capacity:
            continue
        now = max(now, arrival)
        while len(running) == max_batch or need + sum(held for _, held in running) > capacity:
            end, _ = heapq.heappop(running)
            now = max(now, end)
        starts[index] = now
        heapq.heappush(running, (now + new, need))
    return starts
