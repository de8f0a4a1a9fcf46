import torch
from torch.nn.utils.rnn import pad_sequence


class NextTokenDataset(torch.utils.data.Dataset):
    def __init__(self, sequences, max_length):
        self.rows = [row[: max_length + 1] for row in sequences if len(row) > 1]

    def __len__(self):
        return len(self.rows)

    def __getitem__(self, index):
        row = torch.tensor(self.rows[index])
        return row[:-1], row[1:]


def collate(items, pad_id):
    inputs = pad_sequence([first for first, _ in items], True, pad_id)
    targets = pad_sequence([second for _, second in items], True, -100)
    return {"inputs": inputs, "targets": targets, "mask": targets != -100}
