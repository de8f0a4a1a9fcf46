import torch


class NextTokenDataset(list):
    def __init__(self, sequences, max_length):
        for row in sequences:
            if row[1:]:
                pair = row[:-1][:max_length], row[1:][:max_length]
                self.append(tuple(map(torch.LongTensor, pair)))


def collate(items, pad_id):
    lengths = torch.tensor([len(inputs) for inputs, _ in items])
    mask = torch.arange(lengths.max()) < lengths[:, None]
    inputs, targets = torch.full(mask.shape, pad_id), torch.full(mask.shape, -100)
    inputs[mask], targets[mask] = map(torch.cat, zip(*items, strict=True))
    return {"inputs": inputs, "targets": targets, "mask": mask}
