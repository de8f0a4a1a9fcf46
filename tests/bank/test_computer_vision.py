from fractions import Fraction

import numpy as np
import pytest


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def tracked(torch, *arrays):
    return [torch.tensor(array, dtype=torch.float64, requires_grad=True) for array in arrays]


def backward(torch, output):
    output.backward(torch.arange(output.numel()).double().cos().reshape(output.shape))


def iou(a, b):
    """Cut the plane along every edge, and add up the cells exactly."""
    a, b = ([Fraction(str(value)) for value in box] for box in (a, b))
    xs, ys = sorted(a[::2] + b[::2]), sorted(a[1::2] + b[1::2])
    both = either = 0
    for i, j in np.ndindex(3, 3):
        x, y = (xs[i] + xs[i + 1]) / 2, (ys[j] + ys[j + 1]) / 2
        inside = [x1 < x < x2 and y1 < y < y2 for x1, y1, x2, y2 in (a, b)]
        area = (xs[i + 1] - xs[i]) * (ys[j + 1] - ys[j])
        both, either = both + area * all(inside), either + area * any(inside)
    return both / either if either else 0


def test_max_pooling(agrees, torch):
    def oracle(x, grad_output, size, stride):
        x, upstream = tracked(torch, x, grad_output)
        output = torch.nn.functional.max_pool2d(x, size, stride)
        output.backward(upstream)
        return output.tolist(), x.grad.tolist()

    agrees("max-pooling", oracle)


def test_bilinear_resize(agrees, torch):
    def oracle(image, height, width, align_corners):
        (batch,) = tracked(torch, image[None, None])
        resized = torch.nn.functional.interpolate(
            batch, (height, width), mode="bilinear", align_corners=align_corners
        )
        return resized[0, 0].tolist()

    agrees("bilinear-resize", oracle)


def test_conv2d_backward(agrees, torch):
    def oracle(x, weight, grad_output, stride, padding):
        *inputs, upstream = tracked(torch, x, weight, np.zeros(len(weight)), grad_output)
        torch.nn.functional.conv2d(*inputs, stride, padding).backward(upstream)
        return [each.grad.tolist() for each in inputs]

    agrees("conv2d-backward", oracle)


def test_residual_block(agrees, torch):
    def layer(x, weight, stride):
        y = torch.conv2d(x, torch.tensor(weight), stride=stride, padding=weight.shape[-1] // 2)
        return torch.nn.functional.batch_norm(y, None, None, training=True)

    def oracle(stride, w1, w2, w_skip, x, **_):
        (x,) = tracked(torch, x)
        skip = x if w_skip is None else layer(x, w_skip, stride)
        output = (layer(layer(x, w1, stride).relu(), w2, 1) + skip).relu()
        backward(torch, output)
        return {"output": output.tolist(), "x.grad": x.grad.tolist()}

    agrees("residual-block", oracle)


def test_vit_patch_embedding(agrees, torch):
    def oracle(patch, weight, bias, cls_token, position, images, **_):
        weight, bias, token, position, images = tracked(
            torch, weight, bias, cls_token, position, images
        )
        patches = torch.nn.functional.unfold(images, patch, stride=patch).mT
        tokens = [token.expand(len(images), 1, -1), patches @ weight.T + bias]
        output = torch.hstack(tokens) + position
        backward(torch, output)
        return {
            "output": output.tolist(),
            "proj.weight.grad": weight.grad.tolist(),
            "cls_token.grad": token.grad.tolist(),
        }

    agrees("vit-patch-embedding", oracle)


def test_box_iou(agrees):
    agrees("box-iou", lambda a, b: [[float(iou(one, other)) for other in b] for one in a])


def test_non_maximum_suppression(agrees):
    def oracle(boxes, scores, classes, threshold):
        waiting, kept = list(range(len(boxes))), []
        while waiting:
            best = max(waiting, key=lambda i: scores[i])
            kept.append(best)
            waiting.remove(best)
            waiting = [
                i
                for i in waiting
                if classes[i] != classes[best] or iou(boxes[i], boxes[best]) <= threshold
            ]
        return kept

    agrees("non-maximum-suppression", oracle)


def test_detection_map(agrees):
    def area_under_curve(name, detections, truths, threshold):
        real = [i for i, row in enumerate(truths) if row[1] == name]
        found = sorted((row for row in detections if row[1] == name), key=lambda row: -row[6])
        claimed, curve = set(), []
        for rank, row in enumerate(found, 1):
            overlaps = [(iou(row[2:6], truths[i][2:]), -i) for i in real if truths[i][0] == row[0]]
            if overlaps and max(overlaps)[0] >= threshold:
                claimed.add(max(overlaps)[1])
            curve.append((len(claimed), Fraction(len(claimed), rank)))
        heights = [
            max((p for recalled, p in curve if recalled > level), default=0)
            for level in range(len(real))
        ]
        return Fraction(sum(heights), len(real))

    def oracle(detections, truths, threshold):
        names = {row[1] for row in truths}
        return float(
            sum(area_under_curve(name, detections, truths, threshold) for name in names)
            / len(names)
        )

    agrees("detection-map", oracle)
