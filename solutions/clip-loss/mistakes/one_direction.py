"""You only ask each image to find its text. Each text must also find its image."""


def clip_loss(images, texts, log_scale):
    images = images / images.norm(dim=1, keepdim=True)
    texts = texts / texts.norm(dim=1, keepdim=True)
    logits = images @ texts.T * log_scale.exp()
    image_loss = -logits.log_softmax(dim=1).diag().mean()
    text_loss = -logits.log_softmax(dim=0).diag().mean()
    return image_loss
