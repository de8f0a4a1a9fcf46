from fractions import Fraction


def fuse(index, rankings, constant):
    places = {}
    for which, ranking in enumerate(rankings):
        owners = [index.chunks[number][0] for number, _ in ranking]
        for document in set(owners):
            first = owners.index(document)
            rank = len(set(owners[: first + 1]))
            places.setdefault(document, []).append((rank, which, ranking[first][0]))
    totals = {d: sum(Fraction(1, constant + place[0]) for place in places[d]) for d in places}
    order = sorted(sorted(places), key=totals.get, reverse=True)
    return [(document, float(totals[document]), min(places[document])[2]) for document in order]
