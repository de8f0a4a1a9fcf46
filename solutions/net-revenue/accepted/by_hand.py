import pandas as pd


def net_revenue(orders, items, refunds):
    owners, rows = dict(zip(orders.order_id, orders.customer, strict=True)), []
    for customer in set(owners.values()):
        gross, refunded = (
            sum(cents for order, cents in table.to_numpy() if owners.get(order) == customer)
            for table in (items, refunds)
        )
        rows.append(
            [customer, [*owners.values()].count(customer), gross, refunded, gross - refunded]
        )
    return pd.DataFrame(rows, columns=["customer", "orders", "gross", "refunded", "net"])
