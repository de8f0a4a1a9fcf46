"""Your exponentials overflow float32 at a large scale. Stay with logarithms."""


def clip_loss(images, texts, log_scale):
    images = images / images.norm(dim=1, keepdim=True)
    texts = texts / texts.norm(dim=1, keepdim=True)
    logits = images @ texts.T * log_scale.exp()
    image_loss = -(logits.diag() - logits.exp().sum(1).log()).mean()
    text_loss = -(logits.diag() - logits.exp().sum(0).log()).mean()
    return (image_loss + text_loss) / 2
