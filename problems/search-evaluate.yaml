title: Measure which search is best
difficulty: medium
topic: Ranking
collection: 'Project: Search Engine'
project: search-engine
order: 4007
related: [ndcg, recall-and-mrr]
statement: |
  Write `compare_searches(index, judgements, k, constant)`. `judgements` is a list of pairs `(query, relevant)`,
  where `relevant` lists the indices of the documents that answer the query, each once.

  Three systems each rank documents with your `fuse`, at the given `constant`. `"keyword"` gives it only the
  ranking of `keyword_search`, `"fuzzy"` only that of `fuzzy_search`, and `"hybrid"` both.

  For one query, look at a system's first `k` documents, or all of them if it returns fewer. At each
  rank $r$, counted from 1, that holds a relevant document, take the share of the first $r$ documents
  that are relevant. The *average precision* is the sum of those shares, divided by the smaller of `k`
  and the number of relevant documents. So it is 0 if none is found.

  Return a dict from each system's name to its mean average precision over the queries. Leave out a
  query whose `relevant` is empty. If no query is left, all three means are 0.
constraints:
  - '`k` is at least 1. The same query may be listed twice, and then counts twice.'
function: compare_searches
also: [Index, keyword_search, fuzzy_search, fuse]
parameters: {documents: list, size: int, judgements: list, k: int, constant: int}
limits: {seconds: 5}
script: |
  compare_searches(Index(documents, size, 0), judgements, k, constant)
starter: |
  def compare_searches(index, judgements, k, constant):
      """Return the mean average precision of "keyword", "fuzzy" and "hybrid"."""
      ...
demo: |
  handbook = {
      "Airlock": "Shut the inner door before you open the outer door. The pump needs four minutes to empty the chamber. Brush the dust from your suit before you come back in.",
      "Water": "All water on the base is used again. Change the filter every ten days, or when the tea tastes of socks. A leaking pipe shows up as frost on the wall.",
      "Greenhouse": "The tomatoes need sixteen hours of light. Water the potatoes on Mondays. There are no bees on the base, so pollinate each flower with a small brush.",
      "Power": "Night lasts two weeks on the Moon, and the base then runs on batteries. Sweep the dust from the solar panels before sunset, and turn off the oven.",
      "Rover": "The rover drives for six hours on one battery. Never drive farther from the base than you can walk back. Keep a spare oxygen bottle under the seat.",
      "Suit": "Check your suit for leaks before you walk outside. The oxygen gauge is on the left wrist. If your nose itches, use the foam pad inside the helmet.",
      "Kitchen": "Crumbs drift into the air filter, so we bake flat bread. Water boils early on the base, and the tea is never quite hot. Friday is potato night.",
      "Storms": "When the solar alarm sounds, go to the shelter under the water tanks. Radiation can stay high for two days. Bring a blanket and a long book.",
      "Radio": "A message takes over a second to reach the Earth, so wait before you answer. If the signal fades, point the antenna at the blue planet.",
      "Exercise": "Bones and muscles weaken in low gravity. Run on the treadmill for two hours a day. Do not jump indoors, as the ceiling is closer than it looks.",
  }
  titles = list(handbook)
  index = Index(list(handbook.values()), 14, 5)
  asked = {
      "leaking water pipes": ["Water"], "radiaton sheltter": ["Storms"], "tomatos": ["Greenhouse"],
      'dust on the "solar panels"': ["Power"], "oxygen": ["Rover", "Suit"], "treadmil": ["Exercise"],
      "antena signal": ["Radio"], "base radiation": ["Storms"], '"air filter"': ["Kitchen"],
      "your bones": ["Exercise"], "itchy nose in a helmit": ["Suit"],
  }
  for query in ["radiaton sheltter", 'dust on the "solar panels"', "itchy nose in a helmit", "tomatos and potatos"]:
      print(f"Search the Moon base handbook: {query}")
      for document, _, number in fuse(index, [keyword_search(index, query), fuzzy_search(index, query)], 60)[:2]:
          print(f"  {titles[document]:11}... {index.chunks[number][1]} ...")
      print()
  judgements = [(query, [titles.index(title) for title in answers]) for query, answers in asked.items()]
  means = compare_searches(index, judgements, 3, 60)
  print(f"Mean average precision over {len(asked)} queries")
  for name in ("keyword", "fuzzy", "hybrid"):
      print(f"  {name:8} {means[name]:.3f} " + "=" * round(40 * means[name]))
teaching:
  background: |
    A change to a search engine nearly always helps some queries and hurts others. A fixed list of
    judged queries turns that into one number. Average precision is 1 only when the relevant documents
    fill the top ranks.
  approach: |
    Run each search once for a query, and fuse three times. Keep a running count of the relevant
    documents as you go down a ranking.
  pitfalls: |
    - Dividing by the number found hides the relevant documents that were missed.
    - A query that finds nothing scores 0, and still counts.
generate: {cases: 10}
examples:
  - input: {documents: [filter, filtre, "air filter"], size: 5, judgements: [[filter, [0, 1]]], k: 3, constant: 60}
    output: {keyword: 0.5, fuzzy: 0.8333, hybrid: 0.8333}
    reasoning: |
      Keyword search returns the documents 0 and 2, and misses 1, which gives $1 / 2$. The others
      return 0, 2 and 1, which gives $(1 + 2/3) / 2$.
hidden:
  - {label: no queries, input: {documents: [air], size: 2, judgements: [], k: 1, constant: 60}, output: {'keyword': 0, 'fuzzy': 0, 'hybrid': 0}}
  - {label: no query has an answer, input: {documents: [air], size: 2, judgements: [[air, []]], k: 1, constant: 60}, output: {'keyword': 0, 'fuzzy': 0, 'hybrid': 0}}
  - {label: queries that have no answer or find nothing, input: {documents: [air, pump], size: 2, judgements: [[air, [0]], [pump, []], [zebra, [1]]], k: 2, constant: 60}, output: {'keyword': 0.5, 'fuzzy': 0.5, 'hybrid': 0.5}}
  - {label: more relevant documents than k, input: {documents: [air, air, air, air], size: 2, judgements: [[air, [3, 1, 2]]], k: 2, constant: 60}, output: {'keyword': 0.25, 'fuzzy': 0.25, 'hybrid': 0.25}}
  - {label: several chunks of one document, input: {documents: ["air air air", pump, air], size: 1, judgements: [[air, [2]]], k: 2, constant: 60}, output: {'keyword': 0.5, 'fuzzy': 0.5, 'hybrid': 0.5}}
  - {label: a query listed twice, input: {documents: [air, air], size: 2, judgements: [[air, [0]], [air, [1]], [air, [1]]], k: 5, constant: 60}, output: {'keyword': 0.6666666667, 'fuzzy': 0.6666666667, 'hybrid': 0.6666666667}}
  - {label: three different rankings, input: {documents: ["b c", "b c", "b c x", "d", "d x x x x b"], size: 9, judgements: [["b c d", [3]], ["c d", [4, 0]]], k: 3, constant: 60}, output: {'keyword': 0.625, 'fuzzy': 0.25, 'hybrid': 0.4166666667}}
  - {label: a small constant, input: {documents: [air pump, water air litter, water air water, air], size: 9, judgements: [[fitter air, [3]]], k: 3, constant: 0}, output: {'keyword': 1.0, 'fuzzy': 0.0, 'hybrid': 0.5}}
  - {label: a large constant, input: {documents: [air pump, water air litter, water air water, air], size: 9, judgements: [[fitter air, [3]]], k: 3, constant: 60}, output: {'keyword': 1.0, 'fuzzy': 0.0, 'hybrid': 0.3333333333}}
  - {label: the cut comes after fusing, input: {documents: ["b x x x x x", "b x", "b x x", "b"], size: 9, judgements: [[b, [1]]], k: 1, constant: 60}, output: {'keyword': 0.0, 'fuzzy': 0.0, 'hybrid': 1.0}}
  - {label: fewer results than relevant documents, input: {documents: [air, pump, water], size: 2, judgements: [[air, [0, 1, 2]]], k: 3, constant: 60}, output: {'keyword': 0.3333333333, 'fuzzy': 0.3333333333, 'hybrid': 0.3333333333}}
  - {label: relevant documents far down, input: {documents: [b, b, b, b, b, b, b, b, b, b, b, b, b], size: 2, judgements: [[b, [12, 11, 6]]], k: 12, constant: 60}, output: {'keyword': 0.1031746032, 'fuzzy': 0.1031746032, 'hybrid': 0.1031746032}}
  - {label: a query with a phrase, input: {documents: ["pump air", "air pump x"], size: 9, judgements: [['"air pump"', [1]]], k: 2, constant: 60}, output: {'keyword': 1.0, 'fuzzy': 0.5, 'hybrid': 1.0}}
  - label: 'random queries and judgements'
    input:
      documents: ['the the water filter filter', 'filter pumps filter of filter litter']
      size: 2
      judgements: [['filter air pumps', [1]]]
      k: 1
      constant: 0
    output: {'keyword': 1.0, 'fuzzy': 1.0, 'hybrid': 1.0}
    generated: true
  - label: 'random queries and judgements'
    input: {documents: ['pump'], size: 6, judgements: [['watter watter water', [0]]], k: 2, constant: 60}
    output: {'keyword': 0.0, 'fuzzy': 0.0, 'hybrid': 0.0}
    generated: true
  - label: 'random queries and judgements'
    input:
      documents: ['litter water litter air pump', 'of']
      size: 3
      judgements: [['litter pumps', [1, 0]], ['watter pumps pumps', [0, 1]]]
      k: 1
      constant: 60
    output: {'keyword': 1.0, 'fuzzy': 1.0, 'hybrid': 1.0}
    generated: true
  - label: 'random queries and judgements'
    input:
      documents: ['pump filter pumps', 'pump']
      size: 2
      judgements: [['watter watter', [1]], ['watter watter', [0, 1]], ['watter watter pumps', [1, 0]]]
      k: 3
      constant: 60
    output: {'keyword': 0.3333333333, 'fuzzy': 0.3333333333, 'hybrid': 0.3333333333}
    generated: true
  - label: 'random queries and judgements'
    input:
      documents: ['air the of', 'air litter the the pumps pump', 'pump filter', 'filter pump', 'pump pumps']
      size: 3
      judgements: [['fitter', [1, 0, 3, 4]], ['pumps', [1]]]
      k: 2
      constant: 0
    output: {'keyword': 0.5, 'fuzzy': 0.75, 'hybrid': 0.75}
    generated: true
  - label: 'random queries and judgements'
    input:
      documents: ['pump the pump pumps litter of air', 'the water the', 'the of litter pump litter air', 'water the air the water pump', 'filter water air the air the pump']
      size: 3
      judgements: [['fitter watter fitter', [1, 0, 2, 4]]]
      k: 4
      constant: 60
    output: {'keyword': 0.0, 'fuzzy': 1.0, 'hybrid': 1.0}
    generated: true
  - label: 'random queries and judgements'
    input:
      documents: ['filter pump', 'litter water pump litter pump filter pump', 'litter']
      size: 6
      judgements: [['pump pumps air', [2]]]
      k: 4
      constant: 0
    output: {'keyword': 0.0, 'fuzzy': 0.0, 'hybrid': 0.0}
    generated: true
  - label: 'random queries and judgements'
    input:
      documents: ['of pumps air', 'pumps']
      size: 6
      judgements: [['filter', [1]], ['filter filter', [1]], ['filter', [1]]]
      k: 4
      constant: 60
    output: {'keyword': 0.0, 'fuzzy': 0.0, 'hybrid': 0.0}
    generated: true
  - label: 'random queries and judgements'
    input:
      documents: ['water pumps the pump litter', 'pump litter litter pump filter', 'of of filter pumps pump pumps', 'of litter the filter air pump water']
      size: 2
      judgements: [['air', [0, 1, 3, 2]], ['water pump', [3]], ['fitter', [1, 0, 2, 3]]]
      k: 1
      constant: 0
    output: {'keyword': 0.3333333333, 'fuzzy': 0.6666666667, 'hybrid': 0.6666666667}
    generated: true
  - label: 'random queries and judgements'
    input:
      documents: ['filter', 'pump filter filter water the', 'litter', 'pump of air', 'pump the litter']
      size: 2
      judgements: [['water air', [1, 2, 3, 4]], ['filter', [3, 4]]]
      k: 1
      constant: 0
    output: {'keyword': 0.5, 'fuzzy': 0.5, 'hybrid': 0.5}
    generated: true
