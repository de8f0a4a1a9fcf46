def early_stopping(scores, patience, min_delta, mode):
    def beats(new, old):
        return new < old - min_delta if mode == "min" else new > old + min_delta

    def search(best):
        for epoch in range(best + 1, best + patience + 1):
            if epoch == len(scores):
                return None, best
            if beats(scores[epoch], scores[best]):
                return search(epoch)
        return best + patience, best

    return search(0)
