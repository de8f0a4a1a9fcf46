"""You share a last part that does not fill its page."""


class PagedCache:
    def __init__(self, pages, page_size):
        self.pages, self.size, self.prompts = pages, page_size, {}

    def free(self):
        used = {page for table in self.prompts.values() for _, page in table}
        return [page for page in range(self.pages) if page not in used]

    def add(self, name, tokens):
        known = dict(entry for table in self.prompts.values() for entry in table)
        free, table = self.free(), []
        for start in range(0, len(tokens), self.size):
            prefix = tuple(tokens[: start + self.size])
            if prefix in known:
                table.append((prefix, known[prefix]))
            elif free:
                table.append((prefix, free.pop(0)))
            else:
                return None
        self.prompts[name] = table
        return [page for _, page in table]

    def release(self, name):
        del self.prompts[name]
        return len(self.free())
