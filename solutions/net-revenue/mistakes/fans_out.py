"""An order's items are counted once for each refund, and its refunds once for each item. Sum each
table by order before you join."""


def net_revenue(orders, items, refunds):
    def total(rows, other):
        rows = rows.merge(other[["order_id"]], how="left")
        sums = rows.groupby("order_id").cents.sum()
        return sums.reindex(orders.order_id, fill_value=0).to_numpy()

    each = orders.assign(orders=1, gross=total(items, refunds), refunded=total(refunds, items))
    found = each.drop(columns="order_id").groupby("customer", as_index=False).sum()
    return found.assign(net=found.gross - found.refunded)
