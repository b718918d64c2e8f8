"""What a user would try first: a linear SVM on word and character TF-IDF (needs scikit-learn).

Usage: svm.py TRAINING.json NEW.json [POSITIVE_LABEL...], each file a list of {text, label}
"""
import html
import json
import re
import sys
import time

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC


def clean(text):
    return " ".join(re.sub(r"https?://\S+|@\w+", " ", html.unescape(text)).split())


def load(path):
    with open(path, encoding="utf8") as file:
        rows = json.load(file)
    return [clean(row["text"]) for row in rows], [row["label"] for row in rows]


def classifier():
    words = TfidfVectorizer(ngram_range=(1, 3), sublinear_tf=True, token_pattern=r"\w+|[^\w\s]")
    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True, min_df=2)
    return make_pipeline(make_union(words, letters), LinearSVC(class_weight="balanced", C=0.5))


if __name__ == "__main__":
    (texts, labels), (new_texts, truth) = load(sys.argv[1]), load(sys.argv[2])
    start = time.perf_counter()
    predicted = classifier().fit(texts, labels).predict(new_texts)
    seconds = time.perf_counter() - start
    score = f1_score(truth, predicted, labels=sys.argv[3:] or None, average="micro")
    print(json.dumps({"seconds": seconds, "microF1": score}))
