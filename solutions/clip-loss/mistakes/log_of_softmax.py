"""A very unlikely pair makes your loss infinite, as its probability rounds to 0."""


def clip_loss(images, texts, log_scale):
    images = images / images.norm(dim=1, keepdim=True)
    texts = texts / texts.norm(dim=1, keepdim=True)
    logits = images @ texts.T * log_scale.exp()
    image_loss = -logits.softmax(dim=1).diag().log().mean()
    text_loss = -logits.softmax(dim=0).diag().log().mean()
    return (image_loss + text_loss) / 2
