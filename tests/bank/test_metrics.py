import pytest
from sklearn import metrics
from sklearn.model_selection import KFold


@pytest.mark.filterwarnings("ignore:A single label was found")
def test_confusion_matrix(agrees):
    def oracle(y_true, y_pred, num_classes):
        return metrics.confusion_matrix(y_true, y_pred, labels=range(num_classes))

    agrees("confusion-matrix", oracle, where=lambda y_true, **_: len(y_true) > 0)


def test_r_squared(agrees):
    # scikit-learn leaves the score of one sample undefined.
    agrees("r-squared", metrics.r2_score, where=lambda y_true, **_: len(y_true) > 1)


def test_precision_recall_f1(agrees):
    def oracle(y_true, y_pred):
        precision, recall, f1, _ = metrics.precision_recall_fscore_support(
            y_true, y_pred, average="macro", zero_division=0
        )
        return {"precision": precision, "recall": recall, "f1": f1}

    agrees("precision-recall-f1", oracle)


def test_k_fold_split(agrees):
    agrees("k-fold-split", lambda n, k: list(KFold(k).split(range(n))))


def test_roc_auc(agrees):
    agrees("roc-auc", lambda y_true, scores: metrics.roc_auc_score(y_true, scores))
