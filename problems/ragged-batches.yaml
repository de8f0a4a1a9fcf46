title: A dataset and collate function for ragged sequences
difficulty: easy
topic: Training
collection: Plumbing and Current Systems
order: 3601
related: [pad-and-mask, sft-loss]
statement: |
  Write the two pieces that a PyTorch `DataLoader` needs to feed a language model.

  `NextTokenDataset(sequences, max_length)` takes a list of lists of token ids, and must not change
  it. It leaves out each sequence with fewer than two tokens, and has one item for each of the others,
  in order. It supports `len` and indexing from 0. An item is the pair `(inputs, targets)` of int64
  tensors, where `inputs` is the sequence without its last token, and `targets` is the sequence
  without its first. Both are then cut to their first `max_length` entries.

  `collate(items, pad_id)` takes a list of such items. It returns a dict of three tensors, with a
  row for each item, in order. Rows are padded on the right, to the longest in this batch.

  | Key | Type | At real tokens | At padding |
  |---|---|---|---|
  | `"inputs"` | int64 | The inputs | `pad_id` |
  | `"targets"` | int64 | The targets | $-100$, which `cross_entropy` ignores |
  | `"mask"` | bool | `True` | `False` |
constraints:
  - There are at most 6 sequences, of 0 to 7 tokens each, and `max_length` is at least 1.
  - Token ids are not negative. A real token may be equal to `pad_id`.
function: collate
also: [NextTokenDataset]
parameters: {sequences: list, max_length: int, pad_id: int, order: tensor, batch_size: int}
parts: {types: type}
script: |
  dataset = NextTokenDataset(sequences, max_length)
  loader = torch.utils.data.DataLoader(
      dataset, batch_size, sampler=order.tolist(), collate_fn=lambda items: collate(items, pad_id)
  )
  batches = list(loader)
  tensors = [*dataset[0], *(batches[0][key] for key in ("inputs", "targets", "mask"))]
  {
      "length": len(dataset),
      "batches": batches,
      "types": " ".join(str(each.dtype).removeprefix("torch.") for each in tensors),
  }
starter: |
  import torch


  class NextTokenDataset(torch.utils.data.Dataset):
      def __init__(self, sequences, max_length):
          ...

      def __len__(self):
          ...

      def __getitem__(self, index):
          ...


  def collate(items, pad_id):
      ...
teaching:
  background: |
    A dataset knows single examples, and a collate function joins some of them into a batch. Padding
    belongs in the second, since only there is the longest row known.
  approach: |
    Filter once, in the constructor, so that indices have no holes. Build the mask from the lengths.
  pitfalls: |
    - An item of `max_length` entries uses `max_length + 1` tokens.
    - A mask made by comparing with `pad_id` hides real tokens that have that id.
generate: {cases: 17}
examples:
  - input: {sequences: [[5, 6, 7, 8], [9], [3, 4]], max_length: 2, pad_id: 0, order: [0, 1], batch_size: 2}
    output: {'length': 2, 'batches': [{'inputs': [[5, 6], [3, 0]], 'targets': [[6, 7], [4, -100]], 'mask': [[true, true], [true, false]]}], 'types': 'int64 int64 int64 int64 bool'}
    reasoning: The lone 9 has nothing to predict. The first sequence is cut to two pairs, and the last is padded.
hidden:
  - label: a real token with the padding's id
    input: {sequences: [[1, 1, 2, 1], [1, 1]], max_length: 5, pad_id: 1, order: [1, 0], batch_size: 2}
    output: {'length': 2, 'batches': [{'inputs': [[1, 1, 1], [1, 1, 2]], 'targets': [[1, -100, -100], [1, 2, 1]], 'mask': [[true, false, false], [true, true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
  - label: nothing long enough
    script: len(NextTokenDataset([[], [4]], 3))
    output: 0
  - label: the sequences are left as they were
    script: |
      sequences = [[1, 2, 3, 4, 5], [6], [7, 8]]
      dataset = NextTokenDataset(sequences, 2)
      collate([dataset[0], dataset[1]], 0)
      {"sequences": sequences, "second item": dataset[1]}
    output: {'sequences': [[1, 2, 3, 4, 5], [6], [7, 8]], 'second item': [[7], [8]]}
  - label: equal sequences
    input: {sequences: [[3, 4, 5], [6, 7], [3, 4, 5]], max_length: 4, pad_id: 0, order: [0, 1, 2], batch_size: 3}
    output: {'length': 3, 'batches': [{'inputs': [[3, 4], [6, 0], [3, 4]], 'targets': [[4, 5], [7, -100], [4, 5]], 'mask': [[true, true], [true, false], [true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
  - label: two datasets, and a large token id
    script: |
      first, second = NextTokenDataset([[16777217, 2, 16777219]], 3), NextTokenDataset([[4, 5], [6, 7]], 1)
      {"lengths": [len(first), len(second)], "batch": collate([first[0], second[1]], 0)}
    output: {'lengths': [1, 2], 'batch': {'inputs': [[16777217, 2], [6, 0]], 'targets': [[2, 16777219], [7, -100]], 'mask': [[true, true], [true, false]]}}
  - label: 'a sequence to cut'
    input:
      sequences: [[0, 3, 0], [3], [3, 4, 0, 5], [3, 2, 5, 1, 4, 0, 2], [0]]
      max_length: 2
      pad_id: 0
      order: [0, 2, 1]
      batch_size: 3
    output: {'length': 3, 'batches': [{'inputs': [[0, 3], [3, 2], [3, 4]], 'targets': [[3, 0], [2, 5], [4, 0]], 'mask': [[true, true], [true, true], [true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'nothing to cut'
    input: {sequences: [[2, 1]], max_length: 1, pad_id: 9, order: [0], batch_size: 2}
    output: {'length': 1, 'batches': [{'inputs': [[2]], 'targets': [[1]], 'mask': [[true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input:
      sequences: [[1, 1, 5, 3, 4, 4, 3], [3, 5, 1, 1, 5], [1, 4], [3, 5, 0], [5]]
      max_length: 5
      pad_id: 0
      order: [1, 2, 0, 3]
      batch_size: 1
    output: {'length': 4, 'batches': [{'inputs': [[3, 5, 1, 1]], 'targets': [[5, 1, 1, 5]], 'mask': [[true, true, true, true]]}, {'inputs': [[1]], 'targets': [[4]], 'mask': [[true]]}, {'inputs': [[1, 1, 5, 3, 4]], 'targets': [[1, 5, 3, 4, 4]], 'mask': [[true, true, true, true, true]]}, {'inputs': [[3, 5]], 'targets': [[5, 0]], 'mask': [[true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input:
      sequences: [[0, 0, 3, 4, 2, 0], [1, 4, 4], [2]]
      max_length: 1
      pad_id: 2
      order: [0, 1]
      batch_size: 2
    output: {'length': 2, 'batches': [{'inputs': [[0], [1]], 'targets': [[0], [4]], 'mask': [[true], [true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input:
      sequences: [[], [1, 0, 2, 3, 1, 3], [4, 0, 4, 1, 0]]
      max_length: 1
      pad_id: 9
      order: [0, 1]
      batch_size: 2
    output: {'length': 2, 'batches': [{'inputs': [[1], [4]], 'targets': [[0], [0]], 'mask': [[true], [true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input: {sequences: [[2, 0, 0, 1, 5, 4]], max_length: 4, pad_id: 2, order: [0], batch_size: 2}
    output: {'length': 1, 'batches': [{'inputs': [[2, 0, 0, 1]], 'targets': [[0, 0, 1, 5]], 'mask': [[true, true, true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input:
      sequences: [[4, 0, 2, 4, 0, 4], [1, 0, 0, 3]]
      max_length: 1
      pad_id: 2
      order: [0, 1]
      batch_size: 1
    output: {'length': 2, 'batches': [{'inputs': [[4]], 'targets': [[0]], 'mask': [[true]]}, {'inputs': [[1]], 'targets': [[0]], 'mask': [[true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input:
      sequences: [[1, 1, 4, 1, 3, 5], [0, 3], [3, 3, 3]]
      max_length: 1
      pad_id: 2
      order: [2, 0, 1]
      batch_size: 1
    output: {'length': 3, 'batches': [{'inputs': [[3]], 'targets': [[3]], 'mask': [[true]]}, {'inputs': [[1]], 'targets': [[1]], 'mask': [[true]]}, {'inputs': [[0]], 'targets': [[3]], 'mask': [[true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'nothing to cut'
    input:
      sequences: [[0, 2], [4, 4, 5, 0, 5], [3, 1], [5, 3, 5, 3], [1, 1, 1, 0, 0]]
      max_length: 5
      pad_id: 0
      order: [4, 0, 2, 1, 3]
      batch_size: 2
    output: {'length': 5, 'batches': [{'inputs': [[1, 1, 1, 0], [0, 0, 0, 0]], 'targets': [[1, 1, 0, 0], [2, -100, -100, -100]], 'mask': [[true, true, true, true], [true, false, false, false]]}, {'inputs': [[3, 0, 0, 0], [4, 4, 5, 0]], 'targets': [[1, -100, -100, -100], [4, 5, 0, 5]], 'mask': [[true, false, false, false], [true, true, true, true]]}, {'inputs': [[5, 3, 5]], 'targets': [[3, 5, 3]], 'mask': [[true, true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input: {sequences: [[3, 4, 0, 1, 3, 3]], max_length: 4, pad_id: 2, order: [0], batch_size: 1}
    output: {'length': 1, 'batches': [{'inputs': [[3, 4, 0, 1]], 'targets': [[4, 0, 1, 3]], 'mask': [[true, true, true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input:
      sequences: [[3, 2, 1, 0, 4, 5, 5], [0, 4, 3, 3, 5], [5, 4, 5, 1, 4, 0, 4], [0, 0, 0], [1, 1]]
      max_length: 1
      pad_id: 9
      order: [0, 3, 1, 2, 4]
      batch_size: 3
    output: {'length': 5, 'batches': [{'inputs': [[3], [0], [0]], 'targets': [[2], [0], [4]], 'mask': [[true], [true], [true]]}, {'inputs': [[5], [1]], 'targets': [[4], [1]], 'mask': [[true], [true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input:
      sequences: [[3, 2], [5, 3, 5, 4, 1], [4, 0, 5, 4, 1]]
      max_length: 3
      pad_id: 2
      order: [1, 0, 2]
      batch_size: 1
    output: {'length': 3, 'batches': [{'inputs': [[5, 3, 5]], 'targets': [[3, 5, 4]], 'mask': [[true, true, true]]}, {'inputs': [[3]], 'targets': [[2]], 'mask': [[true]]}, {'inputs': [[4, 0, 5]], 'targets': [[0, 5, 4]], 'mask': [[true, true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input:
      sequences: [[5, 5], [1, 1, 0, 4], [1, 5, 2]]
      max_length: 2
      pad_id: 0
      order: [1, 0, 2]
      batch_size: 2
    output: {'length': 3, 'batches': [{'inputs': [[1, 1], [5, 0]], 'targets': [[1, 0], [5, -100]], 'mask': [[true, true], [true, false]]}, {'inputs': [[1, 5]], 'targets': [[5, 2]], 'mask': [[true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'nothing to cut'
    input:
      sequences: [[3, 0, 2, 1], [2, 2, 2, 2], [5, 5, 4], [1, 1, 4, 5], [5, 2]]
      max_length: 4
      pad_id: 0
      order: [0, 4, 3, 1, 2]
      batch_size: 1
    output: {'length': 5, 'batches': [{'inputs': [[3, 0, 2]], 'targets': [[0, 2, 1]], 'mask': [[true, true, true]]}, {'inputs': [[5]], 'targets': [[2]], 'mask': [[true]]}, {'inputs': [[1, 1, 4]], 'targets': [[1, 4, 5]], 'mask': [[true, true, true]]}, {'inputs': [[2, 2, 2]], 'targets': [[2, 2, 2]], 'mask': [[true, true, true]]}, {'inputs': [[5, 5]], 'targets': [[5, 4]], 'mask': [[true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'nothing to cut'
    input: {sequences: [[5, 0, 1]], max_length: 5, pad_id: 0, order: [0], batch_size: 1}
    output: {'length': 1, 'batches': [{'inputs': [[5, 0]], 'targets': [[0, 1]], 'mask': [[true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input:
      sequences: [[5, 5, 2, 1], [5, 1, 0, 2], [2, 2, 5, 1, 5, 4], [2, 0, 1, 4, 2, 0, 1]]
      max_length: 4
      pad_id: 9
      order: [0, 1, 2, 3]
      batch_size: 1
    output: {'length': 4, 'batches': [{'inputs': [[5, 5, 2]], 'targets': [[5, 2, 1]], 'mask': [[true, true, true]]}, {'inputs': [[5, 1, 0]], 'targets': [[1, 0, 2]], 'mask': [[true, true, true]]}, {'inputs': [[2, 2, 5, 1]], 'targets': [[2, 5, 1, 5]], 'mask': [[true, true, true, true]]}, {'inputs': [[2, 0, 1, 4]], 'targets': [[0, 1, 4, 2]], 'mask': [[true, true, true, true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
  - label: 'a sequence to cut'
    input:
      sequences: [[0, 1, 3, 5, 3, 2], [4, 2, 5, 5], [5, 3, 1, 4, 0], [1, 1, 1, 5]]
      max_length: 1
      pad_id: 9
      order: [1, 3, 0, 2]
      batch_size: 2
    output: {'length': 4, 'batches': [{'inputs': [[4], [1]], 'targets': [[2], [1]], 'mask': [[true], [true]]}, {'inputs': [[0], [5]], 'targets': [[1], [3]], 'mask': [[true], [true]]}], 'types': 'int64 int64 int64 int64 bool'}
    generated: true
