title: A paged cache with shared prefixes
difficulty: hard
topic: Inference
collection: Plumbing and Current Systems
order: 3606
related: [kv-cache-attention, continuous-batching]
statement: |
  An inference server keeps its key-value cache in pages, and lets prompts that begin alike share
  them. Write the bookkeeping, as the class `PagedCache(pages, page_size)`. Its pages are numbered from
  0, and all start free.

  `add(name, tokens)` stores a prompt, and returns the list of its pages. The prompt is cut into
  parts of `page_size` tokens, of which the last may be shorter. Each part needs a page:

  - A full part shares a page that is in use, if that page holds a full part of a prompt with the
    same tokens **from its very start** to the end of this part.
  - Any other part takes the free page with the lowest number. A shorter last part is never shared.

  If too few pages are free, `add` returns `None` and changes nothing.

  `release(name)` ends a stored prompt, and returns how many pages are now free. A page becomes free
  when no stored prompt uses it, and what it held is then forgotten.
constraints:
  - There are 1 to 12 pages of 1 to 3 tokens, and at most 12 calls. A prompt is a list of 0 to 9 token ids, which are not negative.
  - '`add` gets a name that is not stored at that time, and `release` one that is.'
function: PagedCache
parameters: {pages: int, page_size: int, calls: list}
script: |
  cache = PagedCache(pages, page_size)
  [getattr(cache, method)(*arguments) for method, *arguments in calls]
starter: |
  class PagedCache:
      def __init__(self, pages, page_size):
          ...

      def add(self, name, tokens):
          ...

      def release(self, name):
          ...
teaching:
  background: |
    A token's keys and values depend on every token before it. Two pages therefore hold the same
    numbers only if their prompts agree from the start. A page that is not full will still be written to.
  approach: |
    Keep a dict from a whole prefix to the page that ends it, and know how many prompts use each page.
    Work out what a prompt needs before you change anything.
  pitfalls: |
    - Shared pages take no room, so a long prompt may fit in a cache that is nearly full.
    - A freed page must leave the dict, or a later prompt will share another's data.
generate: {cases: 14}
examples:
  - input: {pages: 4, page_size: 2, calls: [[add, a, [1, 2, 3]], [add, b, [1, 2, 3]], [release, a], [add, c, [5, 6, 1, 2]]]}
    output: [[0, 1], [0, 2], 2, [1, 3]]
    reasoning: |
      `b` shares the full page 0, but not the short part. Releasing `a` frees only page 1. The `1, 2` of
      `c` follows other tokens, so it needs a page of its own.
hidden:
  - label: a refusal changes nothing
    input: {pages: 3, page_size: 1, calls: [[add, a, [1]], [add, b, [1, 2, 3, 4]], [add, c, [7]], [release, a], [add, b, [1, 2]]]}
    output: [[0], null, [1], 2, [0, 2]]
  - label: a full cache that can still share
    input: {pages: 2, page_size: 2, calls: [[add, a, [1, 2, 3, 4]], [add, b, [1, 2, 3, 4]], [add, c, [1, 2, 3]], [release, a], [release, b]]}
    output: [[0, 1], [0, 1], null, 0, 2]
  - label: a freed page is forgotten
    input: {pages: 4, page_size: 2, calls: [[add, a, [1, 2]], [add, b, [3, 4]], [release, b], [release, a], [add, c, [3, 4]], [add, a, [1, 2]]]}
    output: [[0], [1], 3, 4, [0], [1]]
  - label: an empty prompt
    input: {pages: 1, page_size: 3, calls: [[add, a, [4]], [add, b, []], [release, b], [release, a]]}
    output: [[0], [], 0, 1]
  - label: the same part after different starts
    input: {pages: 12, page_size: 1, calls: [[add, a, [1, 5, 6]], [add, b, [2, 5, 6]], [add, c, [5, 5, 5]], [release, a]]}
    output: [[0, 1, 2], [3, 4, 5], [6, 7, 8], 6]
  - label: different tokens with the same digits
    input: {pages: 6, page_size: 2, calls: [[add, a, [1, 23]], [add, b, [12, 3]], [add, c, [23, 1]], [add, d, [257, 23]], [add, e, [12, 3]]]}
    output: [[0], [1], [2], [3], [1]]
  - label: two caches share nothing
    script: |
      first, second = PagedCache(3, 1), PagedCache(3, 1)
      [first.add("a", [1, 2]), second.add("b", [3]), second.add("c", [1]), first.release("a")]
    output: [[0, 1], [0], [1], 3]
  - label: prompts that differ only in the middle
    input: {pages: 8, page_size: 1, calls: [[add, a, [1, 2, 3]], [add, b, [1, 4, 3]], [release, a]]}
    output: [[0, 1, 2], [0, 3, 4], 5]
  - label: a short part, and a full one that ends in zeros
    input: {pages: 6, page_size: 2, calls: [[add, a, [1]], [add, b, [1, 0]], [add, c, [1]], [add, d, [1, 0]]]}
    output: [[0], [1], [2], [1]]
  - label: large token ids
    input: {pages: 12, page_size: 3, calls: [[add, a, [50000, 1, 2]], [add, b, [115536, 1, 2]], [add, c, [0, 1, 2]], [add, d, [50000, 1, 2]]]}
    output: [[0], [1], [2], [0]]
  - label: 'every prompt fits'
    input:
      pages: 3
      page_size: 3
      calls: [['add', 'a', [1, 0, 1, 0]], ['add', 'b', [1, 2, 0]], ['release', 'b']]
    output: [[0, 1], [2], 1]
    generated: true
  - label: 'a prompt is refused'
    input:
      pages: 1
      page_size: 1
      calls: [['add', 'a', [1, 0, 2, 2, 2]], ['add', 'b', [1]], ['release', 'b']]
    output: [null, [0], 1]
    generated: true
  - label: 'a prompt is refused'
    input:
      pages: 4
      page_size: 3
      calls: [['add', 'a', []], ['add', 'b', [0, 1, 0]], ['release', 'b'], ['release', 'a'], ['add', 'e', [0, 1, 2, 0]], ['release', 'e'], ['add', 'g', [0, 1, 2, 1, 2, 2, 2, 0, 2]], ['add', 'h', [0]], ['add', 'i', [0, 1, 2, 1, 2, 2]], ['add', 'j', [0, 1, 2, 2, 1, 1]]]
    output: [[], [0], 4, 4, [0, 1], 4, [0, 1, 2], [3], [0, 1], null]
    generated: true
  - label: 'a prompt is refused'
    input:
      pages: 4
      page_size: 2
      calls: [['add', 'a', [2, 1, 0]], ['add', 'b', [2, 1, 1, 0, 1, 0]], ['add', 'c', [2, 1, 0]]]
    output: [[0, 1], [0, 2, 3], null]
    generated: true
  - label: 'every prompt fits'
    input:
      pages: 10
      page_size: 2
      calls: [['add', 'a', [2, 2, 2, 2, 0, 1, 2]], ['add', 'b', [2]], ['add', 'c', [2, 2, 2, 1]], ['release', 'a'], ['release', 'b'], ['add', 'f', [2, 2, 2, 2, 0, 1]], ['add', 'g', [2, 0, 0, 0]]]
    output: [[0, 1, 2, 3], [4], [0, 5], 7, 8, [0, 1, 2], [3, 4]]
    generated: true
  - label: 'a prompt is refused'
    input:
      pages: 10
      page_size: 1
      calls: [['add', 'a', [1, 0, 0, 1, 0]], ['add', 'b', [1, 0, 0, 2]], ['add', 'c', [1, 0, 0, 0]], ['add', 'd', [1, 0, 0, 0, 2, 2]], ['release', 'a'], ['add', 'f', [1, 0]], ['add', 'g', [1, 0, 0, 0, 2, 2, 1, 1, 2]], ['add', 'h', [1, 0, 0, 0, 2, 2, 2]], ['release', 'd']]
    output: [[0, 1, 2, 3, 4], [0, 1, 2, 5], [0, 1, 2, 6], [0, 1, 2, 6, 7, 8], 3, [0, 1], [0, 1, 2, 6, 7, 8, 3, 4, 9], null, 0]
    generated: true
  - label: 'a prompt is refused'
    input:
      pages: 6
      page_size: 1
      calls: [['add', 'a', [2, 0, 0, 2]], ['release', 'a'], ['add', 'c', []], ['add', 'd', [2, 0, 0]], ['add', 'e', [0, 2, 0]], ['add', 'f', [2, 0, 0, 2, 0]], ['release', 'e'], ['add', 'h', [0]]]
    output: [[0, 1, 2, 3], 6, [], [0, 1, 2], [3, 4, 5], null, 3, [3]]
    generated: true
  - label: 'a prompt is refused'
    input:
      pages: 4
      page_size: 2
      calls: [['add', 'a', [0, 1]], ['release', 'a'], ['add', 'c', [0, 0, 2, 1, 1, 1]], ['release', 'c'], ['add', 'e', [0, 0, 2, 0, 0, 0, 0, 1, 0]], ['add', 'f', [0, 0, 2, 0, 0, 0]], ['release', 'f'], ['add', 'h', [0, 0, 2, 0, 1, 1, 2]]]
    output: [[0], 4, [0, 1, 2], 4, null, [0, 1, 2], 4, [0, 1, 2, 3]]
    generated: true
  - label: 'every prompt fits'
    input:
      pages: 8
      page_size: 3
      calls: [['add', 'a', [1, 0, 0, 2, 2, 0, 1]], ['release', 'a'], ['add', 'c', [1, 0, 0, 2, 0, 0, 2, 1]], ['release', 'c'], ['add', 'e', [1, 0]], ['add', 'f', [2]], ['release', 'e']]
    output: [[0, 1, 2], 8, [0, 1, 2], 8, [0], [1], 7]
    generated: true
  - label: 'a prompt is refused'
    input:
      pages: 10
      page_size: 1
      calls: [['add', 'a', [1, 2, 0, 0, 1, 1, 2, 0]], ['add', 'b', [1, 2, 0, 0, 1, 0, 0]], ['release', 'b'], ['add', 'd', [1, 2, 0, 2]], ['add', 'e', [1, 2, 0, 1, 2, 1]], ['add', 'f', [1, 2, 1]], ['add', 'g', [1, 2, 0, 1]], ['release', 'd']]
    output: [[0, 1, 2, 3, 4, 5, 6, 7], [0, 1, 2, 3, 4, 8, 9], 2, [0, 1, 2, 8], null, [0, 1, 9], null, 1]
    generated: true
  - label: 'every prompt fits'
    input:
      pages: 8
      page_size: 3
      calls: [['add', 'a', [1, 2, 2, 0]], ['add', 'b', [1, 2, 0]], ['release', 'a'], ['release', 'b'], ['add', 'e', [1, 2, 2, 2]], ['add', 'f', [1, 2, 2, 0, 0, 2]], ['add', 'g', [0]], ['release', 'e'], ['add', 'i', [1, 2, 2, 0, 2]]]
    output: [[0, 1], [2], 7, 8, [0, 1], [0, 2], [3], 5, [0, 1]]
    generated: true
  - label: 'every prompt fits'
    input:
      pages: 8
      page_size: 2
      calls: [['add', 'a', [2, 2, 1, 2, 1]], ['release', 'a'], ['add', 'c', [2, 2, 1, 0]], ['release', 'c'], ['add', 'e', [2, 2, 1, 0, 1]], ['add', 'f', [0]], ['release', 'f'], ['release', 'e'], ['add', 'i', [2, 2, 1, 0, 1, 0]], ['add', 'j', [0]], ['add', 'k', [2, 2, 1]], ['release', 'j']]
    output: [[0, 1, 2], 8, [0, 1], 8, [0, 1, 2], [3], 5, 8, [0, 1, 2], [3], [0, 4], 4]
    generated: true
  - label: 'a prompt is refused'
    input:
      pages: 5
      page_size: 2
      calls: [['add', 'a', [2, 0, 2, 0, 2, 0, 2]], ['release', 'a'], ['add', 'c', [2]], ['release', 'c'], ['add', 'e', [2, 0, 2, 0, 2, 0, 1]], ['add', 'f', [2, 0, 2, 0, 2, 0]], ['add', 'g', [2, 0, 2, 0, 2, 0, 0]], ['add', 'h', [2, 0, 2, 0, 2, 0, 2, 1, 0]], ['add', 'i', [2, 0, 1]], ['release', 'g'], ['add', 'k', [2, 0, 2, 0, 2, 1, 2]], ['add', 'l', [2, 0, 2, 0, 2]]]
    output: [[0, 1, 2, 3], 5, [0], 5, [0, 1, 2, 3], [0, 1, 2], [0, 1, 2, 4], null, null, 1, null, [0, 1, 4]]
    generated: true
  - label: 'a prompt is refused'
    input:
      pages: 2
      page_size: 3
      calls: [['add', 'a', [2, 0, 1, 2, 1]], ['release', 'a'], ['add', 'c', [2, 0, 2, 1, 1]], ['add', 'd', [2, 0, 1]], ['add', 'e', [2, 0, 1, 2, 1, 1, 1, 2]], ['release', 'c'], ['add', 'g', [2, 0, 0]], ['release', 'g'], ['add', 'i', [0, 0]], ['add', 'j', [2, 1, 2, 1]], ['release', 'i'], ['add', 'l', [2, 0, 1, 2, 1, 1]]]
    output: [[0, 1], 2, [0, 1], null, null, 2, [0], 2, [0], null, 2, [0, 1]]
    generated: true
