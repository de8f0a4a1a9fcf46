import heapq
from collections import Counter


class PagedCache:
    """A full page is known by the page before it and its own tokens."""

    def __init__(self, pages, page_size):
        self.free, self.size = list(range(pages)), page_size
        self.children, self.users, self.tables = {}, Counter(), {}

    def add(self, name, tokens):
        parts = [tuple(tokens[at : at + self.size]) for at in range(0, len(tokens), self.size)]
        path = [None]
        while parts and (path[-1], parts[0]) in self.children:
            path.append(self.children[path[-1], parts.pop(0)])
        if len(parts) > len(self.free):
            return None
        for part in parts:
            path.append(heapq.heappop(self.free))
            if len(part) == self.size:
                self.children[path[-2], part] = path[-1]
        self.tables[name] = path[1:]
        self.users.update(path[1:])
        return path[1:]

    def release(self, name):
        for page in self.tables.pop(name):
            self.users[page] -= 1
            if not self.users[page]:
                heapq.heappush(self.free, page)
        self.children = {key: page for key, page in self.children.items() if self.users[page]}
        return len(self.free)
