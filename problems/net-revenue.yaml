title: Join orders and refunds without double counting
difficulty: medium
topic: Data Preparation
collection: Data Work in pandas
order: 3104
related: [latest-record]
statement: |
  An order has any number of `items` and any number of `refunds`, each with an amount in cents.
  Return one row for each customer in `orders`, with these columns:

  | Column | Meaning |
  |---|---|
  | `customer` | The customer. |
  | `orders` | How many orders they have, including any with no item. |
  | `gross` | The sum of their orders' items, or 0 if there are none. |
  | `refunded` | The sum of their orders' refunds, or 0 if there are none. |
  | `net` | `gross` less `refunded`. It may be negative. |

  Two equal rows of `items` or `refunds` are two real items or refunds. Ignore those whose
  `order_id` is not in `orders`.
constraints:
  - Each table has from 0 to 1,000 rows, with no missing value. No `order_id` occurs twice in `orders`.
  - Amounts are from 0 to 1,000,000.
function: net_revenue
parameters: {orders: dataframe, items: dataframe, refunds: dataframe}
columns:
  orders: {order_id: int, customer: str}
  items: {order_id: int, cents: int}
  refunds: {order_id: int, cents: int}
returns: {customer: str, orders: int, gross: int, refunded: int, net: int}
rows: any_order
teaching:
  background: |
    Joining two tables that each have several rows for a key gives every pair of those rows. An order
    with three items and two refunds becomes six rows, and both of its sums grow.
  approach: |
    Sum the items and the refunds for each order first. Each join is then one to one, which
    `merge(..., validate="1:1")` can check.
  pitfalls: |
    - Dropping duplicates after the join also drops real items that cost the same.
    - An inner join loses the orders that have no refund.
    - A left join turns integers into floats, to make room for NaN.
generate: {cases: 14, seed: 1}
examples:
  - input:
      orders: [[1, ann], [2, bo], [3, ann]]
      items: [[1, 500], [1, 300], [2, 900], [3, 200]]
      refunds: [[1, 100], [1, 50]]
    output: {'$dataframe': {'customer': ['ann', 'bo'], 'orders': [2, 1], 'gross': [1000, 900], 'refunded': [150, 0], 'net': [850, 900]}}
    reasoning: |
      `ann` bought for 500 + 300 + 200 and got 100 + 50 back. A join of all three tables would count
      each item and refund of order 1 twice.
hidden:
  - label: no orders
    input: {orders: [], items: [[1, 5]], refunds: []}
    output: {'$dataframe': {'customer': [], 'orders': [], 'gross': [], 'refunded': [], 'net': []}}
  - label: no refunds
    input: {orders: [[1, a], [2, b]], items: [[1, 5], [2, 7], [2, 1]], refunds: []}
    output: {'$dataframe': {'customer': ['a', 'b'], 'orders': [1, 1], 'gross': [5, 8], 'refunded': [0, 0], 'net': [5, 8]}}
  - label: no items
    input: {orders: [[1, a], [2, a]], items: [], refunds: [[2, 3]]}
    output: {'$dataframe': {'customer': ['a'], 'orders': [2], 'gross': [0], 'refunded': [3], 'net': [-3]}}
  - label: equal items and equal refunds
    input: {orders: [[4, a]], items: [[4, 50], [4, 50], [4, 50]], refunds: [[4, 20], [4, 20]]}
    output: {'$dataframe': {'customer': ['a'], 'orders': [1], 'gross': [150], 'refunded': [40], 'net': [110]}}
  - label: rows of unknown orders
    input: {orders: [[1, a]], items: [[1, 10], [2, 70]], refunds: [[3, 4]]}
    output: {'$dataframe': {'customer': ['a'], 'orders': [1], 'gross': [10], 'refunded': [0], 'net': [10]}}
  - label: orders with equal totals
    input: {orders: [[2, a], [1, a]], items: [[1, 9], [2, 9]], refunds: [[1, 2], [2, 2]]}
    output: {'$dataframe': {'customer': ['a'], 'orders': [2], 'gross': [18], 'refunded': [4], 'net': [14]}}
  - label: large amounts, and names that nearly match
    input: {orders: [[7, ann], [3, Ann], [5, 'ann ']], items: [[7, 1000000], [7, 999999], [3, 0]], refunds: [[7, 999998], [5, 1000000]]}
    output: {'$dataframe': {'customer': ['Ann', 'ann', 'ann '], 'orders': [1, 1, 1], 'gross': [0, 1999999, 0], 'refunded': [0, 999998, 1000000], 'net': [0, 1000001, -1000000]}}
  - label: a customer whose order is refunded in full
    input: {orders: [[0, ann], [4000000000, bo]], items: [[0, 500], [4000000000, 500]], refunds: [[0, 200], [0, 300]]}
    output: {'$dataframe': {'customer': ['ann', 'bo'], 'orders': [1, 1], 'gross': [500, 500], 'refunded': [500, 0], 'net': [0, 500]}}
  - label: 'rows of unknown orders'
    input:
      orders: {'$dataframe': {'order_id': [1, 2], 'customer': ['c', 'a']}}
      items: {'$dataframe': {'order_id': [3, 3, 2], 'cents': [100, 100, 300]}}
      refunds: {'$dataframe': {'order_id': [2], 'cents': [70]}}
    output: {'$dataframe': {'customer': ['a', 'c'], 'orders': [1, 1], 'gross': [300, 0], 'refunded': [70, 0], 'net': [230, 0]}}
    generated: true
  - label: 'several items and refunds'
    input:
      orders: {'$dataframe': {'order_id': [1], 'customer': ['b']}}
      items: {'$dataframe': {'order_id': [1, 1], 'cents': [200, 400]}}
      refunds: {'$dataframe': {'order_id': [], 'cents': []}}
    output: {'$dataframe': {'customer': ['b'], 'orders': [1], 'gross': [600], 'refunded': [0], 'net': [600]}}
    generated: true
  - label: 'several items and refunds'
    input:
      orders: {'$dataframe': {'order_id': [1], 'customer': ['c']}}
      items: {'$dataframe': {'order_id': [], 'cents': []}}
      refunds: {'$dataframe': {'order_id': [1, 1, 1], 'cents': [35, 140, 35]}}
    output: {'$dataframe': {'customer': ['c'], 'orders': [1], 'gross': [0], 'refunded': [210], 'net': [-210]}}
    generated: true
  - label: 'several items and refunds'
    input:
      orders: {'$dataframe': {'order_id': [2, 1], 'customer': ['a', 'a']}}
      items: {'$dataframe': {'order_id': [2], 'cents': [500]}}
      refunds: {'$dataframe': {'order_id': [1, 2, 2, 2], 'cents': [70, 175, 140, 140]}}
    output: {'$dataframe': {'customer': ['a'], 'orders': [2], 'gross': [500], 'refunded': [525], 'net': [-25]}}
    generated: true
  - label: 'rows of unknown orders'
    input:
      orders: {'$dataframe': {'order_id': [2, 1], 'customer': ['b', 'c']}}
      items: {'$dataframe': {'order_id': [3, 3], 'cents': [300, 200]}}
      refunds: {'$dataframe': {'order_id': [2], 'cents': [175]}}
    output: {'$dataframe': {'customer': ['b', 'c'], 'orders': [1, 1], 'gross': [0, 0], 'refunded': [175, 0], 'net': [-175, 0]}}
    generated: true
  - label: 'several items and refunds'
    input:
      orders: {'$dataframe': {'order_id': [3, 2, 1], 'customer': ['a', 'a', 'a']}}
      items: {'$dataframe': {'order_id': [3, 1, 3, 1, 2, 3, 1], 'cents': [300, 200, 100, 0, 500, 300, 500]}}
      refunds: {'$dataframe': {'order_id': [1], 'cents': [70]}}
    output: {'$dataframe': {'customer': ['a'], 'orders': [3], 'gross': [1900], 'refunded': [70], 'net': [1830]}}
    generated: true
  - label: 'rows of unknown orders'
    input:
      orders: {'$dataframe': {'order_id': [2, 1], 'customer': ['b', 'c']}}
      items: {'$dataframe': {'order_id': [], 'cents': []}}
      refunds: {'$dataframe': {'order_id': [], 'cents': []}}
    output: {'$dataframe': {'customer': ['b', 'c'], 'orders': [1, 1], 'gross': [0, 0], 'refunded': [0, 0], 'net': [0, 0]}}
    generated: true
  - label: 'several items and refunds'
    input:
      orders: {'$dataframe': {'order_id': [1], 'customer': ['b']}}
      items: {'$dataframe': {'order_id': [], 'cents': []}}
      refunds: {'$dataframe': {'order_id': [], 'cents': []}}
    output: {'$dataframe': {'customer': ['b'], 'orders': [1], 'gross': [0], 'refunded': [0], 'net': [0]}}
    generated: true
  - label: 'several items and refunds'
    input:
      orders: {'$dataframe': {'order_id': [1], 'customer': ['a']}}
      items: {'$dataframe': {'order_id': [1], 'cents': [0]}}
      refunds: {'$dataframe': {'order_id': [], 'cents': []}}
    output: {'$dataframe': {'customer': ['a'], 'orders': [1], 'gross': [0], 'refunded': [0], 'net': [0]}}
    generated: true
  - label: 'several items and refunds'
    input:
      orders: {'$dataframe': {'order_id': [1], 'customer': ['a']}}
      items: {'$dataframe': {'order_id': [1, 1], 'cents': [200, 300]}}
      refunds: {'$dataframe': {'order_id': [], 'cents': []}}
    output: {'$dataframe': {'customer': ['a'], 'orders': [1], 'gross': [500], 'refunded': [0], 'net': [500]}}
    generated: true
  - label: 'rows of unknown orders'
    input:
      orders: {'$dataframe': {'order_id': [1], 'customer': ['c']}}
      items: {'$dataframe': {'order_id': [1, 2], 'cents': [500, 400]}}
      refunds: {'$dataframe': {'order_id': [2, 2], 'cents': [70, 140]}}
    output: {'$dataframe': {'customer': ['c'], 'orders': [1], 'gross': [500], 'refunded': [0], 'net': [500]}}
    generated: true
  - label: 'several items and refunds'
    input:
      orders: {'$dataframe': {'order_id': [2, 1, 3, 4], 'customer': ['b', 'a', 'a', 'c']}}
      items: {'$dataframe': {'order_id': [], 'cents': []}}
      refunds: {'$dataframe': {'order_id': [4], 'cents': [70]}}
    output: {'$dataframe': {'customer': ['a', 'b', 'c'], 'orders': [2, 1, 1], 'gross': [0, 0, 0], 'refunded': [0, 0, 70], 'net': [0, 0, -70]}}
    generated: true
  - label: 'rows of unknown orders'
    input:
      orders: {'$dataframe': {'order_id': [2, 1], 'customer': ['a', 'a']}}
      items: {'$dataframe': {'order_id': [3], 'cents': [200]}}
      refunds: {'$dataframe': {'order_id': [2, 3, 1], 'cents': [35, 175, 70]}}
    output: {'$dataframe': {'customer': ['a'], 'orders': [2], 'gross': [0], 'refunded': [105], 'net': [-105]}}
    generated: true
  - label: 'several items and refunds'
    input:
      orders: {'$dataframe': {'order_id': [2, 3, 1], 'customer': ['c', 'a', 'c']}}
      items: {'$dataframe': {'order_id': [3], 'cents': [300]}}
      refunds: {'$dataframe': {'order_id': [], 'cents': []}}
    output: {'$dataframe': {'customer': ['a', 'c'], 'orders': [1, 2], 'gross': [300, 0], 'refunded': [0, 0], 'net': [300, 0]}}
    generated: true
