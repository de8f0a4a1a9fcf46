import heapq


def edit_distance(source, target, insert_cost, delete_cost, replace_cost):
    queue, seen = [(0, source, target)], set()
    while True:
        cost, left, wanted = heapq.heappop(queue)
        if not left and not wanted:
            return cost
        if (left, wanted) in seen:
            continue
        seen.add((left, wanted))
        if left:
            heapq.heappush(queue, (cost + delete_cost, left[1:], wanted))
        if wanted:
            heapq.heappush(queue, (cost + insert_cost, left, wanted[1:]))
        if left and wanted:
            step = replace_cost * (left[0] != wanted[0])
            heapq.heappush(queue, (cost + step, left[1:], wanted[1:]))
