title: 'A search engine: chunk, index, fuse, evaluate'
statement: |
  Build a search engine in plain Python. You turn text into terms, cut documents into chunks, and index
  them. You rank the chunks in two ways, one exact and one that forgives typing errors, and fuse the
  rankings. Then you measure which of the three is best, on a small handbook for a Moon base.

  All seven steps go in one file, and each uses the code that you wrote before it.
questions:
  - {problem: search-terms, points: 1}
  - {problem: search-chunks, points: 1}
  - {problem: search-index, points: 1}
  - {problem: search-keywords, points: 1}
  - {problem: search-fuzzy, points: 1}
  - {problem: search-fusion, points: 1}
  - {problem: search-evaluate, points: 1}
