"""Your logits depend on the lengths of the embeddings."""


def clip_loss(images, texts, log_scale):
    logits = images @ texts.T * log_scale.exp()
    image_loss = -logits.log_softmax(dim=1).diag().mean()
    text_loss = -logits.log_softmax(dim=0).diag().mean()
    return (image_loss + text_loss) / 2
